import { corpusPath, stockMapPath } from '../../src/testing/corpus.ts';

export const TUTORIAL = stockMapPath('maps/Tutorial.map');
export const DM1 = stockMapPath('maps/dm1.map');

export function corpusMap(name: string): string {
  const path = corpusPath(`maps/${name}.map`);
  if (!path) throw new Error(`${name} needs TEESMITH_CORPUS.`);
  return path;
}
