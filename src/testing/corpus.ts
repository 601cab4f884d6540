import { existsSync, readdirSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';

export interface MapFile {
  name: string;
  path: string;
}

const ddnetData = process.env.TEESMITH_DDNET_DATA || '/usr/share/games/ddnet/data';
const teeworldsData = process.env.TEESMITH_TEEWORLDS_DATA || '/usr/share/games/teeworlds/data';
const corpus = process.env.TEESMITH_CORPUS || null;

export const hasCorpus = corpus !== null;

function mapsUnder(folder: string, namePrefix: string): MapFile[] {
  if (!existsSync(folder)) {
    throw new Error(`${folder} is missing. See "What the tests need" in docs/development.md.`);
  }
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.map'))
    .sort()
    .map((file) => ({
      name: namePrefix + file.slice(0, -'.map'.length).replaceAll(sep, '/'),
      path: join(folder, file),
    }));
}

/** Every map the two games ship, named like `ddnet/maps/dm1` and `teeworlds/maps/dm1`. */
export function stockMaps(): MapFile[] {
  return [...mapsUnder(ddnetData, 'ddnet/'), ...mapsUnder(teeworldsData, 'teeworlds/')];
}

/** A file in DDNet's data folder, such as `maps/Gold Mine.map`. */
export function stockMapPath(relativePath: string): string {
  return join(ddnetData, relativePath);
}

/** One of Teeworlds 0.7's maps, such as `dm1.map`. */
export function teeworldsMapPath(fileName: string): string {
  return join(teeworldsData, 'maps', fileName);
}

/** A file in the optional corpus, or null when there is no corpus. */
export function corpusPath(relativePath: string): string | null {
  return corpus === null ? null : resolve(corpus, relativePath);
}

/** The corpus's maps, named without `.map`. Empty when there is no corpus. */
export function sharedMaps(): MapFile[] {
  const folder = corpusPath('maps');
  return folder === null ? [] : mapsUnder(folder, '');
}
