import { readFileSync } from 'node:fs';
import { constants, deflateSync, inflateSync } from 'node:zlib';
import { expect, test, vi } from 'vitest';
import { stockMapPath } from '../testing/corpus.ts';
import { casesOf } from '../testing/longRun.ts';
import { inflateBlock, inflatePieces, readDatafile, readsIntact } from './index.ts';

function randomFrom(seed) {
  let state = seed;
  return (below) => ((state = (Math.imul(state, 1664525) + 1013904223) | 0) >>> 8) % below;
}

/** Noise of uneven frequencies, which gives long codes, and repeats of every length and distance. */
function sample(random, length) {
  const bytes = new Uint8Array(length);
  for (let at = 0; at < length;) {
    const end = Math.min(length, at + 1 + random(2 ** random(14)));
    const distance = random(3) ? 1 + random(2 ** random(16)) : 0;
    for (; at < end; at++)
      bytes[at] = distance ? (bytes[at - distance] ?? 255) : random(1 + random(1 + random(256)));
  }
  return bytes;
}

const optionsFrom = (random) => ({
  level: random(10),
  memLevel: 1 + random(9),
  windowBits: 9 + random(7),
  strategy: random(5),
});

function inPieces(block, pieceBytes) {
  const pieces = [];
  const intact = readsIntact(() => {
    for (const piece of inflatePieces(block, pieceBytes)) pieces.push(piece.slice());
  });
  return { bytes: Buffer.concat(pieces), intact };
}

function byZlib(bytes, options) {
  try {
    return inflateSync(bytes, { windowBits: 15, chunkSize: 2 ** 14, ...options });
  } catch {
    return null;
  }
}

test('whatever zlib writes is read back, whole and in pieces of any size', () => {
  const random = randomFrom(1);
  for (let count = casesOf(800); count > 0; count--) {
    const data = sample(random, random(2 ** random(19)));
    const block = { bytes: deflateSync(data, optionsFrom(random)), deflated: true, size: data.length };
    expect(Buffer.compare(inflateBlock(block), data)).toBe(0);
    const { bytes, intact } = inPieces(block, 1 + (data.length >> 8) + random(2 ** random(17)));
    expect([Buffer.compare(bytes, data), intact]).toEqual([0, true]);
  }
});

test('a spoilt stream is accepted exactly when zlib accepts it', () => {
  const random = randomFrom(2);
  for (let count = casesOf(8000); count > 0; count--) {
    const data = sample(random, random(2 ** random(12)));
    const bytes = deflateSync(data, optionsFrom(random));
    bytes[random(Math.min(bytes.length, 2 ** random(12)))] ^= 1 << random(8);
    const expected = byZlib(bytes);
    const read = inPieces({ bytes, deflated: true, size: data.length }, 64 + random(4096));
    expect(read.intact).toBe(expected?.length === data.length);
    if (read.intact) expect(Buffer.compare(read.bytes, expected)).toBe(0);
  }
});

test('a stream that is cut short gives as much as zlib gets from it', () => {
  const random = randomFrom(3);
  for (let count = casesOf(2000); count > 0; count--) {
    const data = sample(random, 1 + random(2 ** random(14)));
    const whole = deflateSync(data, optionsFrom(random));
    const bytes = whole.subarray(0, 1 + random(whole.length - 1));
    const read = inPieces({ bytes, deflated: true, size: data.length }, 64 + random(4096));
    const expected = byZlib(bytes, { finishFlush: constants.Z_SYNC_FLUSH });
    expect([Buffer.compare(read.bytes, expected), read.intact]).toEqual([0, false]);
  }
});

test('every block of Tutorial is what zlib makes of it', () => {
  for (const block of readDatafile(new Uint8Array(readFileSync(stockMapPath('maps/Tutorial.map')))).blocks)
    expect(Buffer.compare(inflateBlock(block), inflateSync(block.bytes))).toBe(0);
});

test.each([
  ['zeros', [0]],
  ['one colour', [255, 255, 255, 0]],
])('a megabyte of %s is copied in few steps, though it is 4,000 matches', (_, pattern) => {
  const data = Buffer.alloc(2 ** 20, Buffer.from(pattern));
  const block = { bytes: deflateSync(data), deflated: true, size: data.length };
  const steps = ['fill', 'copyWithin'].map((name) =>
    vi.spyOn(Object.getPrototypeOf(Uint8Array.prototype), name),
  );
  const bytes = inflateBlock(block);
  const stepCount = steps[0].mock.calls.length + steps[1].mock.calls.length;
  vi.restoreAllMocks();
  expect(Buffer.compare(bytes, data)).toBe(0);
  expect(stepCount).toBeGreaterThan(10);
  expect(stepCount).toBeLessThan(400);
});
