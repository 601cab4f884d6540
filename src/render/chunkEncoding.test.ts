import fc from 'fast-check';
import { expect, it } from 'vitest';
import { makeCell } from '../model/cells.ts';
import {
  IDLE_SPEEDUP,
  TURNED,
  boundingRect,
  coverChunk,
  coverLikeCells,
  encodeChunk,
  physicsLook,
} from './chunkEncoding.ts';
import { SliceTable } from './sliceTable.ts';

it('covers every placed tile once and no empty cell', () => {
  const rowMask = fc.oneof(fc.integer(), fc.constantFrom(0, -1, 1 << 31, -256));
  const property = fc.property(fc.array(rowMask, { minLength: 32, maxLength: 32 }), (rows) => {
    const placed = Uint8Array.from({ length: 1024 }, (_, cell) => (rows[cell >> 5] >>> (cell & 31)) & 1);
    // Every cell has flags, as air often does.
    const chunk = Uint8Array.from({ length: 4096 }, (_, at) => (at % 4 === 0 ? placed[at / 4] : 8));
    const rects = coverChunk('design', chunk);
    const covered = new Uint8Array(1024);
    for (let at = 0; at < rects.length; at += 4) {
      const [left, top, width, height] = rects.subarray(at);
      for (let y = top; y < top + height; y++)
        for (let x = left; x < left + width; x++) covered[y * 32 + x]++;
    }
    expect(covered.join('')).toBe(placed.join(''));
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

it('needs one rectangle for a full chunk, and bounds several', () => {
  expect([...coverChunk('tele', new Uint8Array(2048).fill(1))]).toEqual([0, 0, 32, 32]);
  expect([...boundingRect(Uint8Array.of(4, 2, 1, 1, 1, 9, 2, 3))]).toEqual([1, 2, 4, 10]);
});

it('numbers slices by first use and drops the opaque flag', () => {
  const [chunk, texels, slices] = [new Uint8Array(4096), new Uint16Array(1024), new SliceTable()];
  chunk.set([200, 4 | 8, 0, 0, 0, 1, 0, 0, 7, 0, 0, 0, 200, 3]);
  encodeChunk('design', chunk, slices, texels);
  expect([...texels.subarray(0, 4)]).toEqual([0x801, 0, 2, 0x301]);
  expect(slices.pictures).toEqual([0, 200, 7]);
});

it('turns the arrow of a speedup that works, and marks one that does not', () => {
  const look = (fields) => physicsLook('speedup', makeCell(fields));
  expect(look({ id: 28, force: 5, maxSpeed: 9, angle: -90 })).toEqual({
    picture: 28,
    style: TURNED | 270,
    upperNumber: 9,
    lowerNumber: 5,
  });
  expect(look({ id: 28, maxSpeed: 9 }).picture).toBe(IDLE_SPEEDUP + 28);
  expect(look({ id: 29, maxSpeed: 9 }).picture).toBe(29);
});

it('prints only the numbers that a tile uses', () => {
  const printed = (kind, id) => {
    const { upperNumber, lowerNumber } = physicsLook(kind, makeCell({ id, number: 3, delay: 4 }));
    return [upperNumber, lowerNumber];
  };
  expect([26, 31, 63].map((id) => printed('tele', id))).toEqual([
    [3, 0],
    [0, 0],
    [0, 0],
  ]);
  expect([22, 7, 12].map((id) => printed('switch', id))).toEqual([
    [3, 4],
    [0, 4],
    [3, 0],
  ]);
});

it('patches of like cells give each placed cell its own texel, once', () => {
  const texels = Uint16Array.from({ length: 1024 }, (_, at) =>
    at % 7 === 0 ? at % 3 : ((at >> 8) + ((at >> 3) & 1)) << 8,
  );
  const painted = new Uint16Array(1024);
  const patches = coverLikeCells(texels);
  for (let at = 0; at < patches.length; at += 5) {
    const [left, top, width, height, texel] = patches.subarray(at, at + 5);
    for (let y = top; y < top + height; y++)
      for (let x = left; x < left + width; x++) painted[y * 32 + x] += texel;
  }
  expect(painted).toEqual(texels);
  expect([...coverLikeCells(new Uint16Array(1024).fill(9))]).toEqual([0, 0, 32, 32, 9]);
});
