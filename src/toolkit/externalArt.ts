import { LIMITS } from '../model/limits.ts';
import type { Pixels } from '../model/pixels.ts';
import type { Dialect } from '../model/records.ts';
import { artPaths } from '../model/standardImages.ts';
import { decodePngExactly, readPngHeader } from './pngFile.ts';

/** Gives a file of the games' art by a path such as `mapres/grass_main.png`, or null if there is none. */
export type ArtSource = (path: string) => Promise<Uint8Array | null>;

function decodeArt(file: Uint8Array, path: string): Pixels {
  try {
    return decodePngExactly(file, readPngHeader(file, LIMITS.embeddedPixels));
  } catch (error) {
    throw new Error(`Cannot read the game art ${path}. ${(error as Error).message}`, { cause: error });
  }
}

/** The picture that a game of this dialect shows for an external image. */
export async function findExternalArt(
  art: ArtSource,
  name: string,
  dialect: Dialect,
): Promise<Pixels | null> {
  // The name comes from a map, and must not lead out of the art's folder.
  if (/[/\\\p{Cc}]/u.test(name)) return null;
  for (const path of artPaths(name, dialect)) {
    const file = await art(path);
    if (file) return decodeArt(file, path);
  }
  return null;
}
