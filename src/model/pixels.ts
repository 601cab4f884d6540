import type { PackedBytes } from './records.ts';

export const SHEET_COLUMNS = 16;
export const SHEET_TILES = SHEET_COLUMNS * SHEET_COLUMNS;

/** RGBA rows from the top. The bytes start on a four-byte boundary. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly rgba: Uint8Array;
}

/** An image before decoding. */
export type EncodedImage =
  | { readonly type: 'png'; readonly bytes: Uint8Array }
  | {
      readonly type: 'embedded';
      readonly width: number;
      readonly height: number;
      readonly channels: 3 | 4;
      readonly pixels: PackedBytes;
    };

/** Whether an image is cut into 256 tiles or used in one piece. */
export type TextureLayout = 'tiles' | 'whole';

/** Slices of one size, one after the other, at every mip level from the largest down to 1×1. */
export interface MipChain {
  readonly sliceCount: number;
  readonly levels: readonly Pixels[];
}

export function toRgba(samples: Uint8Array, channels: 3 | 4, pixelCount: number): Uint8Array {
  if (channels === 4) {
    return samples.byteOffset % 4 === 0
      ? samples.subarray(0, pixelCount * 4)
      : samples.slice(0, pixelCount * 4);
  }
  const rgba = new Uint8Array(pixelCount * 4);
  for (let read = 0, write = 0; write < rgba.length; read += channels) {
    rgba[write++] = samples[read];
    rgba[write++] = samples[read + 1];
    rgba[write++] = samples[read + 2];
    rgba[write++] = 255;
  }
  return rgba;
}

const texelsOf = ({ buffer, byteOffset, length }: Uint8Array): Uint32Array =>
  new Uint32Array(buffer, byteOffset, length / 4);

/** Bilinear, slice by slice, so that slices never bleed into each other. */
function resample(source: Pixels, width: number, height: number, sliceCount = 1): Pixels {
  const from = source.rgba;
  const rgba = new Uint8Array(width * height * sliceCount * 4);
  let write = 0;
  for (let slice = 0; slice < sliceCount; slice++) {
    for (let y = 0; y < height; y++) {
      const sourceY = Math.max(((y + 0.5) * source.height) / height - 0.5, 0);
      const row = Math.floor(sourceY);
      const down = sourceY - row;
      const rowStep = row + 1 < source.height ? source.width * 4 : 0;
      for (let x = 0; x < width; x++) {
        const sourceX = Math.max(((x + 0.5) * source.width) / width - 0.5, 0);
        const column = Math.floor(sourceX);
        const across = sourceX - column;
        const step = column + 1 < source.width ? 4 : 0;
        const first = ((slice * source.height + row) * source.width + column) * 4;
        for (let at = first; at < first + 4; at++) {
          const upper = from[at] + (from[at + step] - from[at]) * across;
          const lower = from[at + rowStep] + (from[at + rowStep + step] - from[at + rowStep]) * across;
          rgba[write++] = upper + (lower - upper) * down + 0.5;
        }
      }
    }
  }
  return { width, height, rgba };
}

const ALTERNATE_BYTES = 0x00ff00ff;
const ROUNDING = 0x00020002;

/** Averages 2×2 blocks, two channels to an addition. Both sides must be even. */
function halve(source: Pixels, sliceCount: number): Pixels {
  const [width, height] = [source.width >> 1, source.height >> 1];
  const rgba = new Uint8Array(width * height * sliceCount * 4);
  const from = new Int32Array(source.rgba.buffer, source.rgba.byteOffset, source.rgba.length / 4);
  const to = new Int32Array(rgba.buffer);
  const stride = source.width;
  for (let read = 0, write = 0; write < to.length; read += stride) {
    for (const rowEnd = write + width; write < rowEnd; write++, read += 2) {
      const a = from[read];
      const b = from[read + 1];
      const c = from[read + stride];
      const d = from[read + stride + 1];
      const even =
        (a & ALTERNATE_BYTES) + (b & ALTERNATE_BYTES) + (c & ALTERNATE_BYTES) + (d & ALTERNATE_BYTES);
      const odd =
        ((a >> 8) & ALTERNATE_BYTES) +
        ((b >> 8) & ALTERNATE_BYTES) +
        ((c >> 8) & ALTERNATE_BYTES) +
        ((d >> 8) & ALTERNATE_BYTES);
      to[write] = (((even + ROUNDING) >> 2) & ALTERNATE_BYTES) | (((odd + ROUNDING) << 6) & ~ALTERNATE_BYTES);
    }
  }
  return { width, height, rgba };
}

/** `base` has the size of one slice and the bytes of all. */
export function buildMipChain(base: Pixels, sliceCount = 1): MipChain {
  const levels = [base];
  for (let level = base; level.width > 1 || level.height > 1; levels.push(level)) {
    level =
      level.width % 2 === 0 && level.height % 2 === 0
        ? halve(level, sliceCount)
        : resample(level, Math.max(level.width >> 1, 1), Math.max(level.height >> 1, 1), sliceCount);
  }
  return { sliceCount, levels };
}

/** The game resamples a sheet that does not divide into whole tiles. */
function fitToGrid(image: Pixels): Pixels {
  if (image.width % SHEET_COLUMNS === 0 && image.height % SHEET_COLUMNS === 0) return image;
  const fit = (side: number): number => Math.max(2 ** Math.floor(Math.log2(side)), SHEET_COLUMNS);
  return resample(image, fit(image.width), fit(image.height));
}

function sliceSheet(image: Pixels): Pixels {
  const sheet = fitToGrid(image);
  const [width, height] = [sheet.width / SHEET_COLUMNS, sheet.height / SHEET_COLUMNS];
  const rgba = new Uint8Array(sheet.rgba.length);
  const [from, to] = [texelsOf(sheet.rgba), texelsOf(rgba)];
  // Tile 0 is never drawn. It stays transparent, so that it can stand for an empty cell.
  for (let id = 1, write = width * height; id < SHEET_TILES; id++) {
    let read = Math.floor(id / SHEET_COLUMNS) * height * sheet.width + (id % SHEET_COLUMNS) * width;
    for (let y = 0; y < height; y++, read += sheet.width) {
      for (let x = 0; x < width; x++) to[write++] = from[read + x];
    }
  }
  return { width, height, rgba };
}

export function buildTexture(image: Pixels, layout: TextureLayout): MipChain {
  return layout === 'tiles' ? buildMipChain(sliceSheet(image), SHEET_TILES) : buildMipChain(image);
}

/** A chain of only the given slices, in the given order. */
export function pickSlices(chain: MipChain, slices: readonly number[]): MipChain {
  const levels = chain.levels.map(({ width, height, rgba: all }) => {
    const sliceBytes = width * height * 4;
    const rgba = new Uint8Array(sliceBytes * slices.length);
    slices.forEach((slice, at) =>
      rgba.set(all.subarray(slice * sliceBytes, (slice + 1) * sliceBytes), at * sliceBytes),
    );
    return { width, height, rgba };
  });
  return { sliceCount: slices.length, levels };
}

/** What the game shows for an external image that it cannot find. */
export function placeholderPixels(): Pixels {
  const quarters = [
    [255, 0, 0, 255],
    [0, 255, 0, 255],
    [0, 0, 255, 255],
    [255, 255, 0, 255],
  ];
  const rgba = new Uint8Array(16 * 16 * 4);
  for (let at = 0; at < 256; at++) rgba.set(quarters[(at >> 7) * 2 + ((at >> 3) & 1)], at * 4);
  return { width: 16, height: 16, rgba };
}
