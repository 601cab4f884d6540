import { readFileSync } from 'node:fs';
import { physicsGrid, readMap } from '../../src/index.ts';
import { visibleWorldRect, type Camera, type Size } from '../../src/model/view.ts';
import { corpusPath, stockMapPath } from '../../src/testing/corpus.ts';

export const TUTORIAL = stockMapPath('maps/Tutorial.map');
export const DM1 = stockMapPath('maps/dm1.map');

export function corpusMap(name: string): string {
  const path = corpusPath(`maps/${name}.map`);
  if (!path) throw new Error(`${name} needs TEESMITH_CORPUS.`);
  return path;
}

/** Tutorial's opening view stands still. Quads move in this one. */
export const TUTORIAL_MOVING_VIEW = { centerX: 892 * 32, centerY: 68 * 32, zoom: 1 };

/** The view that just holds the game layer. */
export function wholeMapView(path: string, screen: Size): Camera {
  const game = physicsGrid(readMap(readFileSync(path)).map, 'game')!;
  const shown = visibleWorldRect({ centerX: 0, centerY: 0, zoom: 1 }, screen);
  const zoom = Math.max((game.width * 32) / shown.width, (game.height * 32) / shown.height);
  return { centerX: game.width * 16, centerY: game.height * 16, zoom };
}
