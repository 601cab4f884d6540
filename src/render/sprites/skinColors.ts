import { clamp } from '../../model/numbers.ts';
import type { SkinColor } from '../../replay/world.ts';

export const SKIN_COLUMNS = 8;
const BODY_CELLS = 3;
const BODY_GREY = 192;

/** Readies a skin for custom colours as the game does: all grey, with the body's commonest grey at 192. */
export function greySkin({ data, width }: Pick<ImageData, 'data' | 'width'>): void {
  const bodyPx = (BODY_CELLS * width) / SKIN_COLUMNS;
  const isBody = (pixel: number): boolean => pixel % width < bodyPx && pixel < bodyPx * width;
  const greys = Array.from({ length: data.length / 4 }, (_, pixel) =>
    Math.round((data[pixel * 4] + data[pixel * 4 + 1] + data[pixel * 4 + 2]) / 3),
  );
  const counts = new Uint32Array(256);
  greys.forEach((grey, pixel) => isBody(pixel) && data[pixel * 4 + 3] > 128 && counts[grey]++);
  const commonest = clamp(counts.indexOf(Math.max(...counts.subarray(1)), 1), 1, 254);
  greys.forEach((grey, pixel) => {
    const evened =
      grey <= commonest
        ? (grey / commonest) * BODY_GREY
        : BODY_GREY + ((grey - commonest) / (255 - commonest)) * (255 - BODY_GREY);
    data.fill(isBody(pixel) ? evened : grey, pixel * 4, pixel * 4 + 3);
  });
}

/** Red, green and blue from 0 to 1, which a grey skin is multiplied by. */
export function skinTint({ hue, saturation, lightness }: SkinColor): number[] {
  const reach = saturation * Math.min(lightness, 1 - lightness);
  return [0, 8, 4].map((offset) => {
    const sector = (offset + hue / 30) % 12;
    return lightness - reach * Math.max(-1, Math.min(sector - 3, 9 - sector, 1));
  });
}
