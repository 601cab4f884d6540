import { deflateSync, inflateSync } from 'node:zlib';
import { readDatafile, readHeader, writeDatafile, type Block, type Item } from '../../datafile/index.ts';

/** A whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

/** Each case has a stream of its own, so that one can be run again alone. */
export function randomFor(seed: number, caseIndex: number): Random {
  let state = Math.imul(seed, 0x85ebca6b) ^ Math.imul(caseIndex, 0xc2b2ae35);
  return (bound) => {
    let mixed = (state = (state + 0x9e3779b9) | 0);
    mixed = Math.imul(mixed ^ (mixed >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return Math.floor((((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32) * bound);
  };
}

export const pick = <Value>(random: Random, values: readonly Value[]): Value => values[random(values.length)];

const EDGES = [
  -(2 ** 31),
  -2,
  -1,
  0,
  1,
  2,
  3,
  4,
  5,
  8,
  9,
  10,
  16,
  32,
  255,
  256,
  65_535,
  2 ** 24,
  2 ** 31 - 1,
];

export function spoilt(random: Random, value: number): number {
  return pick(random, [
    pick(random, EDGES),
    pick(random, EDGES),
    value + 1,
    value - 1,
    value ^ (1 << random(32)),
  ]);
}

export function mutateBytes(random: Random, bytes: Uint8Array): Uint8Array {
  const copy = new Uint8Array(bytes);
  const at = random(copy.length);
  const choice = random(5);
  if (choice === 0) return copy.slice(0, at);
  if (choice === 1) return copy.fill(pick(random, [0, 255]), at, at + random(64));
  if (choice === 2) return Buffer.concat([copy.subarray(0, at), copy.subarray(random(copy.length))]);
  for (let count = 1 + random(4); count > 0; count--) copy[random(copy.length)] ^= 1 << random(8);
  return copy;
}

function mutateItems(random: Random, items: Item[]): void {
  const at = random(items.length);
  const item = items[at];
  const choice = random(12);
  if (choice === 0) items.splice(at, 1);
  else if (choice === 1) items.push(item);
  else if (choice === 2) items[at] = { ...item, type: random(9) };
  else if (choice === 3) items[at] = { ...item, ints: item.ints.subarray(0, random(item.ints.length)) };
  else {
    const field = random(item.ints.length);
    item.ints[field] = spoilt(random, item.ints[field]);
  }
}

function mutateBlock(random: Random, block: Block): Block {
  const choice = random(4);
  if (choice === 0) return { ...block, size: spoilt(random, block.size) };
  if (choice === 1) return { ...block, bytes: mutateBytes(random, block.bytes) };
  const content = mutateBytes(random, inflateSync(block.bytes));
  return { bytes: deflateSync(content), deflated: true, size: content.length };
}

/** Spoils fields, whole items, a block's stream or content, the header and tables, or plain bytes. */
export function mutateMap(random: Random, original: Uint8Array): Uint8Array {
  const file = readDatafile(original);
  const [items, blocks] = [[...file.items], [...file.blocks]];
  const choice = random(10);
  if (choice < 5) for (let count = 1 + random(4); count > 0; count--) mutateItems(random, items);
  if (choice >= 4 && choice < 7) {
    const at = random(blocks.length);
    blocks[at] = mutateBlock(random, blocks[at]);
  }
  const bytes = writeDatafile({ items, blocks });
  if (choice === 7 || choice === 8) {
    const { dataStart, itemBytes } = readHeader(bytes);
    const ints = new Int32Array(bytes.buffer, 0, (dataStart - (choice === 7 ? itemBytes : 0)) / 4);
    const at = random(ints.length);
    ints[at] = spoilt(random, ints[at]);
  }
  return choice === 9 || random(10) === 0 ? mutateBytes(random, bytes) : bytes;
}
