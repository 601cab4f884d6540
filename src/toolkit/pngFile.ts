import { hasPngSignature } from 'fast-png';
import { inflatePieces } from '../datafile/zlib.ts';
import type { Pixels } from '../model/pixels.ts';
import { decodeText } from '../model/text.ts';
import { Filter, unfilterBytes, unfilterWords } from './pngFilters.ts';

const PALETTE = 3;
const COLOR_TYPES: Readonly<Record<number, { channels: number; depths: readonly number[] } | undefined>> = {
  0: { channels: 1, depths: [1, 2, 4, 8, 16] },
  2: { channels: 3, depths: [8, 16] },
  [PALETTE]: { channels: 1, depths: [1, 2, 4, 8] },
  4: { channels: 2, depths: [8, 16] },
  6: { channels: 4, depths: [8, 16] },
};
/** First column, first row, column step and row step of each pass. */
const INTERLACED = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];
const PLAIN = [[0, 0, 1, 1]];
const HEADER_BYTES = 33;

export interface PngHeader {
  readonly width: number;
  readonly height: number;
  readonly depth: number;
  readonly channels: number;
  readonly hasPalette: boolean;
  readonly interlaced: boolean;
}

const damaged = (cause?: unknown): Error => new Error('The PNG image is damaged or cut short.', { cause });
const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** Refuses other formats and oversized pictures before anything is decoded. */
export function readPngHeader(bytes: Uint8Array, mostPixels: number): PngHeader {
  if (!hasPngSignature(bytes))
    throw new Error(
      'The file is not a PNG image. Save a JPEG or any other picture as PNG in a paint program.',
    );
  if (bytes.length < HEADER_BYTES) throw damaged();
  const [width, height] = [viewOf(bytes).getUint32(16), viewOf(bytes).getUint32(20)];
  if (width * height === 0 || width * height > mostPixels)
    throw new Error(`A PNG image must have from 1 to ${mostPixels} pixels. This one is ${width}×${height}.`);
  const [depth, colorType, , , interlace] = bytes.subarray(24, 29);
  const type = COLOR_TYPES[colorType];
  if (!type?.depths.includes(depth) || interlace > 1) throw damaged();
  const { channels } = type;
  return { width, height, depth, channels, hasPalette: colorType === PALETTE, interlaced: interlace === 1 };
}

function readChunks(bytes: Uint8Array): {
  stream: Uint8Array;
  palette?: Uint8Array;
  transparency?: Uint8Array;
} {
  const stream = new Uint8Array(bytes.length);
  const others = new Map<string, Uint8Array>();
  let streamBytes = 0;
  for (let at = 8; at + 8 <= bytes.length && !others.has('IEND');) {
    const end = at + 8 + viewOf(bytes).getUint32(at);
    if (end > bytes.length) throw damaged();
    const [name, data] = [decodeText(bytes.subarray(at + 4, at + 8)), bytes.subarray(at + 8, end)];
    if (name === 'IDAT') {
      stream.set(data, streamBytes);
      streamBytes += data.length;
    } else others.set(name, data);
    at = end + 4;
  }
  return {
    stream: stream.subarray(0, streamBytes),
    palette: others.get('PLTE'),
    transparency: others.get('tRNS'),
  };
}

const wordsOf = (row: Uint8Array): Int32Array => new Int32Array(row.buffer, row.byteOffset, row.length / 4);

function sampleAt(row: Uint8Array, index: number, depth: number): number {
  if (depth === 8) return row[index];
  if (depth === 16) return (row[index * 2] << 8) | row[index * 2 + 1];
  return (row[(index * depth) >> 3] >> (8 - depth - ((index * depth) & 7))) & ((1 << depth) - 1);
}

/** Gives a function that fills an array with the stream's next bytes, or without one checks that the stream ends. */
function streamReader(bytes: Uint8Array, size: number): (into?: Uint8Array) => void {
  const pieces = inflatePieces({ bytes, deflated: true, size });
  let left: Uint8Array = new Uint8Array(0);
  const nextPiece = (): Uint8Array | undefined => {
    try {
      return pieces.next().value as Uint8Array | undefined;
    } catch (error) {
      throw damaged(error);
    }
  };
  return (into) => {
    if (!into) return void nextPiece();
    for (let at = 0; at < into.length;) {
      const piece = left.length > 0 ? left : nextPiece();
      if (!piece) throw damaged();
      const taken = piece.subarray(0, into.length - at);
      into.set(taken, at);
      at += taken.length;
      left = piece.subarray(taken.length);
    }
  };
}

/** Any PNG as RGBA. Of 16 bits the high byte is kept, as in DDNet; gamma and colour profiles are ignored. */
export function decodePngExactly(bytes: Uint8Array, header: PngHeader): Pixels {
  const [whole] = [...decodePngBands(bytes, header, header.height)];
  return whole;
}

/** The same in bands from the top down. Only an interlaced picture is ever held whole. */
export function* decodePngBands(bytes: Uint8Array, header: PngHeader, bandRows: number): Generator<Pixels> {
  const { width, height, depth, channels, hasPalette, interlaced } = header;
  const { stream, palette, transparency } = readChunks(bytes);
  if (hasPalette && !palette) throw damaged();
  const passes = (interlaced ? INTERLACED : PLAIN)
    .map(([left, top, stepX, stepY]) => {
      const [columns, rows] = [Math.ceil((width - left) / stepX), Math.ceil((height - top) / stepY)];
      return {
        left,
        top,
        stepX,
        stepY,
        columns,
        rows,
        rowBytes: Math.ceil((columns * channels * depth) / 8),
      };
    })
    .filter(({ columns, rows }) => columns > 0 && rows > 0);
  const size = passes.reduce((sum, { rows, rowBytes }) => sum + rows * (rowBytes + 1), 0);
  const read = streamReader(stream, size);
  const isPlainRgba = channels === 4 && depth === 8 && !interlaced;

  let rgba = new Uint8Array(width * (interlaced ? height : Math.min(bandRows, height)) * 4);
  const toByte = (sample: number): number =>
    depth === 16 ? sample >> 8 : (sample * 255) / ((1 << depth) - 1);
  const colorStep = channels < 3 ? 0 : 1;
  const writePixel = (row: Uint8Array, first: number, to: number): void => {
    if (hasPalette && palette) {
      const entry = sampleAt(row, first, depth);
      for (let channel = 0; channel < 3; channel++) rgba[to + channel] = palette[entry * 3 + channel] ?? 0;
      rgba[to + 3] = transparency?.[entry] ?? 255;
      return;
    }
    let isKeyColor = transparency?.length === channels * 2;
    for (let channel = 0; channel < 3; channel++) {
      const sample = sampleAt(row, first + channel * colorStep, depth);
      rgba[to + channel] = toByte(sample);
      if (transparency) isKeyColor &&= sample === sampleAt(transparency, channel * colorStep, 16);
    }
    rgba[to + 3] =
      channels % 2 === 0 ? toByte(sampleAt(row, first + channels - 1, depth)) : isKeyColor ? 0 : 255;
  };

  const filter = new Uint8Array(1);
  let firstRow = 0;
  for (const { left, top, stepX, stepY, columns, rows, rowBytes } of passes) {
    let above: Uint8Array = new Uint8Array(rowBytes);
    for (let y = 0; y < rows; y++) {
      if (!interlaced && y === firstRow + bandRows) {
        yield { width, height: bandRows, rgba };
        firstRow = y;
        rgba = new Uint8Array(width * Math.min(bandRows, height - y) * 4);
      }
      const start = ((top + y * stepY - firstRow) * width + left) * 4;
      // Rows of plain RGBA are unfiltered where they belong in the picture.
      const row = isPlainRgba ? rgba.subarray(start, start + rowBytes) : new Uint8Array(rowBytes);
      read(filter);
      if (filter[0] > Filter.paeth) throw damaged();
      read(row);
      if (isPlainRgba) unfilterWords(filter[0], wordsOf(row), wordsOf(above));
      else {
        unfilterBytes(filter[0], row, above, Math.ceil((channels * depth) / 8));
        for (let x = 0; x < columns; x++) writePixel(row, x * channels, start + x * stepX * 4);
      }
      above = row;
    }
  }
  read();
  for (let at = 0; at < rgba.length; at += bandRows * width * 4) {
    const band = rgba.subarray(at, at + bandRows * width * 4);
    yield { width, height: band.length / width / 4, rgba: band };
  }
}
