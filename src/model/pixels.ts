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

const texelsOf = ({ buffer, byteOffset, length }: Uint8Array): Int32Array =>
  new Int32Array(buffer, byteOffset, length / 4);

// Each loop over pixels is a function of one row. The engine compiles that once, and a loop over a picture again and again.

/** Where the centre of a pixel lies among those of a side with another count. */
const sourcePosition = (at: number, count: number, sourceCount: number): number =>
  Math.max(((at + 0.5) * sourceCount) / count - 0.5, 0);

function blendRow(upper: Int32Array, lower: Int32Array, down: number, to: Int32Array): void {
  for (let x = 0; x < to.length; x++) {
    const sourceX = sourcePosition(x, to.length, upper.length);
    const column = Math.floor(sourceX);
    const across = sourceX - column;
    const next = Math.min(column + 1, upper.length - 1);
    let texel = 0;
    for (let shift = 0; shift < 32; shift += 8) {
      const topLeft = (upper[column] >> shift) & 255;
      const bottomLeft = (lower[column] >> shift) & 255;
      const top = topLeft + (((upper[next] >> shift) & 255) - topLeft) * across;
      const bottom = bottomLeft + (((lower[next] >> shift) & 255) - bottomLeft) * across;
      texel |= (top + (bottom - top) * down + 0.5) << shift;
    }
    to[x] = texel;
  }
}

/** Bilinear, slice by slice, so that slices never bleed into each other. */
function resample(source: Pixels, width: number, height: number, sliceCount = 1): Pixels {
  const rgba = new Uint8Array(width * height * sliceCount * 4);
  const [from, to] = [texelsOf(source.rgba), texelsOf(rgba)];
  const sourceRow = (slice: number, row: number): Int32Array => {
    const start = (slice * source.height + Math.min(row, source.height - 1)) * source.width;
    return from.subarray(start, start + source.width);
  };
  for (let slice = 0, write = 0; slice < sliceCount; slice++) {
    for (let y = 0; y < height; y++) {
      const sourceY = sourcePosition(y, height, source.height);
      const row = Math.floor(sourceY);
      const target = to.subarray(write, (write += width));
      blendRow(sourceRow(slice, row), sourceRow(slice, row + 1), sourceY - row, target);
    }
  }
  return { width, height, rgba };
}

const ALTERNATE_BYTES = 0x00ff00ff;
const ROUNDING = 0x00020002;

/** Averages 2×2 blocks, two channels to an addition. */
function halveRow(from: Int32Array, to: Int32Array, row: number, width: number): void {
  const stride = width * 2;
  for (let write = row * width, read = write * 4, end = write + width; write < end; write++, read += 2) {
    const a = from[read];
    const b = from[read + 1];
    const c = from[read + stride];
    const d = from[read + stride + 1];
    if (a === b && a === c && a === d) {
      to[write] = a;
      continue;
    }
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

/** Both sides must be even. */
function halve(source: Pixels, sliceCount: number): Pixels {
  const [width, height] = [source.width >> 1, source.height >> 1];
  const rgba = new Uint8Array(width * height * sliceCount * 4);
  const [from, to] = [texelsOf(source.rgba), texelsOf(rgba)];
  for (let row = 0; row < height * sliceCount; row++) halveRow(from, to, row, width);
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

function copyTile(sheet: Int32Array, first: number, width: number, to: Int32Array): void {
  for (let write = 0, read = first; write < to.length; read += width * (SHEET_COLUMNS - 1))
    for (const end = write + width; write < end;) to[write++] = sheet[read++];
}

function sliceSheet(image: Pixels, tileIds: readonly number[]): Pixels {
  const sheet = fitToGrid(image);
  const [width, height] = [sheet.width / SHEET_COLUMNS, sheet.height / SHEET_COLUMNS];
  const rgba = new Uint8Array(width * height * 4 * tileIds.length);
  const [from, to] = [texelsOf(sheet.rgba), texelsOf(rgba)];
  tileIds.forEach((id, slice) => {
    // Tile 0 is never drawn. It stays transparent, so that it can stand for an empty cell.
    if (id === 0) return;
    const first = Math.floor(id / SHEET_COLUMNS) * height * sheet.width + (id % SHEET_COLUMNS) * width;
    copyTile(from, first, width, to.subarray(slice * width * height, (slice + 1) * width * height));
  });
  return { width, height, rgba };
}

const ALL_TILE_IDS = Array.from({ length: SHEET_TILES }, (_, id) => id);

/** Of a tileset, only the given tiles are cut out, as slices in the given order. */
export function buildTexture(
  image: Pixels,
  layout: TextureLayout,
  tileIds: readonly number[] = ALL_TILE_IDS,
): MipChain {
  return layout === 'tiles'
    ? buildMipChain(sliceSheet(image, tileIds), tileIds.length)
    : buildMipChain(image);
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
