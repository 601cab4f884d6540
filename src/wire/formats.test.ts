import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readGameMessage } from './gameMessages.ts';
import { huffmanDecode, huffmanEncode } from './huffman.ts';
import { packMessage, unpackMessage } from './message.ts';
import { Packer, Unpacker, WireError, packInts, unpackInts } from './packer.ts';
import {
  EMPTY_SNAPSHOT,
  applyDelta,
  createDelta,
  fixedLength,
  itemKey,
  readFullSnapshot,
  snapshotChecksum,
  writeFullSnapshot,
} from './snapshot.ts';
import { uuidOf } from './uuid.ts';

const hex = (bytes) => Buffer.from(bytes).toString('hex');
const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 8, numRuns: 200 });
const snapshots = (protocol) =>
  fc
    .array(
      fc.tuple(fc.constantFrom(0, 2, 9, 20, 21, 22, 23, 0x7fff), fc.nat(2), fc.int32Array({ maxLength: 4 })),
    )
    .map(
      (items) =>
        new Map(
          items.map(([type, id, ints]) => [
            itemKey(type, id),
            Int32Array.from(
              { length: fixedLength(type, protocol) ?? ints.length },
              (_, at) => ints[at % 4] ?? 0,
            ),
          ]),
        ),
    );

test('known values', () => {
  expect([0, -1, 64, -65, -(2 ** 31)].map((value) => hex(packInts([value])))).toEqual([
    '00',
    '40',
    '8001',
    'c001',
    'ffffffff0f',
  ]);
  expect(hex(huffmanEncode(Uint8Array.of(0, 1, 0, 2, 0, 0x80, 0)))).toBe('b1082a6e00');
  expect(uuidOf('character@netobj.ddnet.tw')).toBe('76ce455b-f9eb-3a48-add7-e04b941d045c');
  expect(snapshotChecksum(new Map([[7, Int32Array.of(2 ** 31 - 1, 2)]]))).toBe(1 - 2 ** 31);
});

test('ints, texts and bytes come back as they were packed', () =>
  holds(fc.int32Array(), fc.string({ unit: 'grapheme' }), fc.uint8Array(), (ints, text, bytes) => {
    expect(unpackInts(packInts(ints))).toEqual(ints);
    const fields = new Unpacker(new Packer().string(`\0${text}`).raw(bytes).finish());
    expect([fields.string(), fields.rest(), fields.remaining]).toEqual([text, bytes, 0]);
  }));

test('Huffman coding gives back every byte, up to its cap', () => {
  const every = Uint8Array.from({ length: 256 }, (_, byte) => byte);
  expect(huffmanDecode(huffmanEncode(every), 256)).toEqual(every);
  expect(() => huffmanDecode(huffmanEncode(every), 255)).toThrow('more than 255 bytes');
  expect(() => huffmanDecode(huffmanEncode(every).subarray(0, 99), 256)).toThrow('no end');
  holds(fc.uint8Array({ size: 'medium' }), (bytes) => {
    expect(huffmanDecode(huffmanEncode(bytes), bytes.length)).toEqual(bytes);
  });
});

test('messages keep their id, by number or UUID', () => {
  const id = fc.oneof(fc.integer({ min: 1, max: 9999 }), fc.string().map(uuidOf));
  holds(fc.record({ id, isSystem: fc.boolean(), body: fc.uint8Array() }), (message) => {
    expect(unpackMessage(packMessage(message))).toEqual(message);
  });
});

test.each(['0.6', '0.7'])('%s snapshots survive in full and as deltas', (protocol) =>
  holds(snapshots(protocol), snapshots(protocol), (base, next) => {
    expect(readFullSnapshot(writeFullSnapshot(next))).toEqual(next);
    expect(applyDelta(base, createDelta(base, next, protocol), protocol)).toEqual(next);
    expect([...createDelta(next, next, protocol)]).toEqual([0, 0, 0]);
  }),
);

test('any bytes are read, or refused with a WireError', () =>
  holds(
    fc.uint8Array({ size: 'medium' }),
    fc.int32Array({ min: -1, max: 8, size: 'medium' }),
    (bytes, ints) => {
      const errors = [
        () => huffmanDecode(bytes, 50),
        () => unpackInts(bytes),
        () => unpackMessage(bytes),
        () => readFullSnapshot(ints),
        () => applyDelta(EMPTY_SNAPSHOT, ints, '0.6'),
        ...[3, 4, 5, 6, 18, 20].map(
          (id) => () => readGameMessage({ id, isSystem: false, body: bytes }, '0.7'),
        ),
      ].flatMap((read) => {
        try {
          read();
          return [];
        } catch (error) {
          return [error];
        }
      });
      expect(errors.filter((error) => !(error instanceof WireError))).toEqual([]);
    },
  ));
