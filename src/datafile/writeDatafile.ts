import { HEADER_BYTES, type Datafile, type Item } from './datafile.ts';

const MAGIC_DATA = 0x41544144;
/** The header's size fields do not count the four ints that end with them. */
const UNCOUNTED_BYTES = 16;

function typeTable(sortedItems: readonly Item[]): number[] {
  const table: number[] = [];
  sortedItems.forEach(({ type }, index) => {
    if (type === table.at(-3)) table[table.length - 1]++;
    else table.push(type, index, 1);
  });
  return table;
}

/** Writes version 4, so every block must be deflated. Items keep their order within a type. */
export function writeDatafile({ items, blocks }: Datafile): Uint8Array<ArrayBuffer> {
  if (blocks.some((block) => !block.deflated))
    throw new Error('A version 4 file holds only deflated blocks.');
  const sorted = items.toSorted((a, b) => a.type - b.type);
  const types = typeTable(sorted);
  const itemSizes = sorted.map((item) => 8 + item.ints.byteLength);
  const blockSizes = blocks.map((block) => block.bytes.length);
  const [itemBytes, dataBytes] = [itemSizes, blockSizes].map((sizes) => sizes.reduce((a, b) => a + b, 0));
  const dataStart = HEADER_BYTES + 4 * (types.length + sorted.length + 2 * blocks.length) + itemBytes;

  const file = new Uint8Array(dataStart + dataBytes);
  const ints = new Int32Array(file.buffer, 0, dataStart / 4);
  let at = 0;
  const put = (values: ArrayLike<number>): void => {
    ints.set(values, at);
    at += values.length;
  };
  put([MAGIC_DATA, 4, file.length - UNCOUNTED_BYTES, dataStart - UNCOUNTED_BYTES]);
  put([types.length / 3, sorted.length, blocks.length, itemBytes, dataBytes]);
  put(types);
  put(offsetsOf(itemSizes));
  const blockOffsets = offsetsOf(blockSizes);
  put(blockOffsets);
  put(blocks.map((block) => block.size));
  for (const item of sorted) {
    put([(item.type << 16) | item.id, item.ints.byteLength]);
    put(item.ints);
  }
  blocks.forEach((block, index) => file.set(block.bytes, dataStart + blockOffsets[index]));
  return file;
}

function offsetsOf(sizes: readonly number[]): number[] {
  let end = 0;
  return sizes.map((size) => (end += size) - size);
}
