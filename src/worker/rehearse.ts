import { deflatePieces, inflateBlock, inflatePieces } from '../datafile/index.ts';
import { indexMap } from '../mapfile/read/indexMap.ts';
import { readTileBlock } from '../mapfile/read/tileBlocks.ts';
import { writeMap } from '../mapfile/writeMap.ts';
import { newMap } from '../model/newRecords.ts';
import { buildTexture } from '../model/pixels.ts';
import { Filter, unfilterWords } from '../toolkit/pngFilters.ts';

/** Its mip levels have even and odd sides. */
const SIDE = 208;
const ROUNDS = 12;
/** Not a round number, so that matches reach from one piece into the next. */
const PIECE_BYTES = 20_001;

/** Stretches of zeros, of one colour and of noise. A loop that meets a case for the first time is compiled anew. */
function sampleBytes(): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(SIDE * SIDE * 4);
  const words = new Int32Array(bytes.buffer);
  for (let at = 0, noise = 1; at < words.length; at += 700) {
    words.fill(0x80ffffff + (at % 3), at + 300, at + 300 + (at % 290));
    for (let step = 0; step < 24; step++) {
      noise = Math.imul(noise, 1664525) + 1013904223;
      words.fill(noise & (noise >> 5) & (noise << 9), at + step * 2, at + step * 2 + 3);
    }
  }
  return bytes;
}

function unfilterRows(bytes: Uint8Array): void {
  const row = (y: number): Int32Array => new Int32Array(bytes.buffer, y * SIDE * 4, SIDE);
  for (let y = 1; y < SIDE; y++) unfilterWords(Math.min(y % 8, Filter.paeth), row(y), row(y - 1));
}

/** Runs the loops of opening a map on made-up data, so that they are compiled before a person waits for them. */
export function rehearse(): void {
  const [width, height, block] = [SIDE, SIDE, deflatePieces([sampleBytes()])];
  indexMap(writeMap(newMap()));
  for (let round = 0; round < ROUNDS; round++) {
    Array.from(inflatePieces(block, PIECE_BYTES));
    readTileBlock({ kind: 'design', width, height, coding: 'plain', block });
    const rgba = inflateBlock(block);
    buildTexture({ width, height, rgba }, round % 2 === 0 ? 'tiles' : 'whole');
    unfilterRows(rgba);
  }
}
