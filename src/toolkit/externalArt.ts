import { convertIndexedToRgb, decode } from 'fast-png';
import type { Dialect } from '../model/records.ts';

/** Gives a file of the games' art by a path such as `mapres/grass_main.png`, or null if there is none. */
export type ArtSource = (path: string) => Promise<Uint8Array | null>;

export interface ArtPicture {
  readonly width: number;
  readonly height: number;
  readonly rgba: Uint8Array;
}

/** From grey, grey with alpha, RGB or RGBA samples of 8 or 16 bits. */
export function toRgba(samples: ArrayLike<number>, channels: number, depth = 8): Uint8Array {
  const rgba = new Uint8Array(Math.floor(samples.length / channels) * 4);
  const shift = depth - 8;
  for (let from = 0, to = 0; to < rgba.length; from += channels, to += 4) {
    for (let color = 0; color < 3; color++)
      rgba[to + color] = samples[from + (channels < 3 ? 0 : color)] >> shift;
    rgba[to + 3] = channels % 2 === 0 ? samples[from + channels - 1] >> shift : 255;
  }
  return rgba;
}

function decodeArt(file: Uint8Array, path: string): ArtPicture {
  try {
    const png = decode(file);
    const { width, height, palette } = png;
    if (palette && png.channels === 1)
      return { width, height, rgba: toRgba(convertIndexedToRgb(png), palette[0].length) };
    if (png.depth < 8) throw new Error('It is grey with fewer than 8 bits.');
    return { width, height, rgba: toRgba(png.data, png.channels, png.depth) };
  } catch (error) {
    throw new Error(`Cannot read the game art ${path}. ${(error as Error).message}`, { cause: error });
  }
}

/** The picture that a game of this dialect shows for an external image. */
export async function findExternalArt(
  art: ArtSource,
  name: string,
  dialect: Dialect,
): Promise<ArtPicture | null> {
  // The name comes from a map, and must not lead out of the art's folder.
  if (/[/\\\p{Cc}]/u.test(name)) return null;
  const standard = `mapres/${name}.png`;
  for (const path of dialect === '0.7'
    ? [`mapres07/${name}.png`, `mapres/${name}_0.7.png`, standard]
    : [standard]) {
    const file = await art(path);
    if (file) return decodeArt(file, path);
  }
  return null;
}
