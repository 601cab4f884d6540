import { deflateSync, inflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { DatafileError, deflatePieces, inflateBlock, inflatePieces, inflateStart } from './index.ts';

const data = Buffer.from(Array.from({ length: 4096 }, (_, at) => (at * at) % 251));
const blockOf = (bytes, size = bytes.length) => ({ bytes: deflateSync(bytes), deflated: true, size });
const joinPieces = (block, pieceBytes) =>
  Buffer.concat(Array.from(inflatePieces(block, pieceBytes), (piece) => piece.slice()));

test.each([0, 1, 1024, 1025, 4096])('%i bytes inflate whole and in pieces', (length) => {
  const bytes = data.subarray(0, length);
  for (const block of [blockOf(bytes), { bytes, deflated: false, size: length }]) {
    expect(Buffer.from(inflateBlock(block))).toEqual(bytes);
    expect(joinPieces(block, 1024)).toEqual(bytes);
    expect(Buffer.from(inflateStart(block, 10).bytes)).toEqual(bytes.subarray(0, 10));
  }
});

test.each([
  ['declares too little', blockOf(data, 1024)],
  ['declares too much', blockOf(data, 4097)],
  ['declares more than deflate can hold', blockOf(data, 2 ** 31 - 1)],
  ['is cut short', { ...blockOf(data), bytes: deflateSync(data).subarray(0, -2) }],
  [
    'has a bad checksum',
    { ...blockOf(data), bytes: Buffer.concat([deflateSync(data).subarray(0, -4), Buffer.alloc(4)]) },
  ],
])('a block that %s is damaged', (_, block) => {
  expect(() => inflateBlock(block)).toThrow(DatafileError);
  expect(() => joinPieces(block, 1024)).toThrow(DatafileError);
});

test('pieces deflate into one zlib stream', () => {
  const block = deflatePieces([data.subarray(0, 7), data.subarray(7, 7), data.subarray(7)]);
  expect([inflateSync(block.bytes), block.size]).toEqual([data, data.length]);
});
