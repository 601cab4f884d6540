import CRC32 from 'crc-32';
import { Deflate, Z_SYNC_FLUSH } from 'pako';
import { concatBytes } from '../datafile/datafile.ts';
import type { Pixels } from '../model/pixels.ts';
import type { Size } from '../model/view.ts';
import { Filter } from '../toolkit/pngFilters.ts';

// A PNG is written in bands that are compressed apart, so no one holds the whole picture and workers share the work.

/** Pieces of one height, from left to right, with their rows from the bottom as the GPU gives them. */
export type DrawnBand = readonly Pixels[];

export interface PackedBand {
  /** An IDAT chunk with a stretch of the picture's one deflate stream. */
  readonly chunk: Uint8Array<ArrayBuffer>;
  /** Of the filtered rows. */
  readonly adler: number;
  readonly filteredBytes: number;
}

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
const RGBA_OF_8_BITS = Uint8Array.of(8, 6, 0, 0, 0);
const ZLIB_HEADER = Uint8Array.of(0x78, 0x5e);
const LAST_EMPTY_BLOCK = Uint8Array.of(3, 0);
const ADLER_BYTES = 4;
const ADLER_MODULUS = 65_521;

const bigEndian = (number: number): Uint8Array =>
  Uint8Array.of(number >> 24, number >> 16, number >> 8, number);

function chunkOf(name: string, ...data: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const body = concatBytes([new TextEncoder().encode(name), ...data]);
  return concatBytes([bigEndian(body.length - name.length), body, bigEndian(CRC32.buf(body))]);
}

export function packBand(pieces: DrawnBand): PackedBand {
  const { height } = pieces[0];
  const row = new Uint8Array(1 + pieces.reduce((sum, { width }) => sum + width * 4, 0));
  const deflater = new Deflate({ level: 4 });
  for (let y = height - 1; y >= 0; y--) {
    row[0] = y === height - 1 ? Filter.none : Filter.above;
    let to = 1;
    for (const { width, rgba } of pieces) {
      const [first, step] = [y * width * 4, width * 4];
      if (row[0] === Filter.none) row.set(rgba.subarray(first, first + step), to);
      else for (let at = 0; at < step; at++) row[to + at] = rgba[first + at] - rgba[first + step + at];
      to += step;
    }
    deflater.push(row, y === 0 ? Z_SYNC_FLUSH : false);
  }
  deflater.push(new Uint8Array(0), true);
  const stream = deflater.result;
  const adlerAt = stream.length - ADLER_BYTES;
  return {
    chunk: chunkOf('IDAT', stream.subarray(ZLIB_HEADER.length, adlerAt - LAST_EMPTY_BLOCK.length)),
    adler: new DataView(stream.buffer, stream.byteOffset).getUint32(adlerAt),
    filteredBytes: row.length * height,
  };
}

function adlerOfAll(bands: readonly PackedBand[]): number {
  let [sum, sumOfSums] = [1, 0];
  for (const { adler, filteredBytes } of bands) {
    const carried = sum + ADLER_MODULUS - 1;
    sumOfSums = (sumOfSums + (adler >>> 16) + carried * (filteredBytes % ADLER_MODULUS)) % ADLER_MODULUS;
    sum = (carried + (adler & 0xffff)) % ADLER_MODULUS;
  }
  return (sumOfSums << 16) | sum;
}

/** The file, in parts. */
export function pngOfBands({ width, height }: Size, bands: readonly PackedBand[]): Uint8Array<ArrayBuffer>[] {
  return [
    SIGNATURE,
    chunkOf('IHDR', bigEndian(width), bigEndian(height), RGBA_OF_8_BITS),
    chunkOf('IDAT', ZLIB_HEADER),
    ...bands.map(({ chunk }) => chunk),
    chunkOf('IDAT', LAST_EMPTY_BLOCK, bigEndian(adlerOfAll(bands))),
    chunkOf('IEND'),
  ];
}
