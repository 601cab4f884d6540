import { DatafileError, HEADER_BYTES, intsOf, type Block, type Datafile, type Item } from './datafile.ts';

const MAGICS = ['DATA', 'ATAD'];

function readItem(area: Int32Array, offsetBytes: number, index: number): Item {
  const at = offsetBytes / 4;
  const lengthBytes: number | undefined = area[at + 1];
  if (at < 0 || lengthBytes === undefined || lengthBytes < 0 || at + 2 + (lengthBytes >> 2) > area.length) {
    throw new DatafileError('damaged', `item ${index} lies outside the item area`);
  }
  return {
    type: area[at] >>> 16,
    id: area[at] & 0xffff,
    ints: area.subarray(at + 2, at + 2 + (lengthBytes >> 2)),
  };
}

function requireLength(bytes: Uint8Array, needed: number): void {
  if (bytes.length >= needed) return;
  const [has, needs] = [bytes.length, needed].map((count) => count.toLocaleString('en-US'));
  throw new DatafileError('cut-short', `it has ${has} bytes but needs ${needs}`);
}

/** Indexes a file without inflating anything. Blocks are views into `file`. */
export function readDatafile(file: Uint8Array): Datafile {
  // Views of a Node Buffer would be Buffers, whose `slice` does not copy.
  const bytes = new Uint8Array(file.buffer, file.byteOffset, file.length);
  if (!MAGICS.includes(String.fromCharCode(...bytes.subarray(0, 4)))) {
    throw new DatafileError('wrong-magic', 'it does not begin with "DATA"');
  }
  requireLength(bytes, HEADER_BYTES);
  const [, version, , , ...counts] = intsOf(bytes.subarray(0, HEADER_BYTES));
  if (version !== 3 && version !== 4) {
    throw new DatafileError('unknown-version', `its container has version ${version}, not 3 or 4`);
  }
  if (counts.some((count) => count < 0))
    throw new DatafileError('damaged', 'its header has a negative count');
  const [typeCount, itemCount, blockCount, itemBytes, dataBytes] = counts;
  const deflated = version === 4;

  let at = HEADER_BYTES + typeCount * 12;
  requireLength(bytes, at + 4 * (itemCount + blockCount * (deflated ? 2 : 1)) + itemBytes + dataBytes);
  const take = (length: number): Uint8Array => bytes.subarray(at, (at += length));
  const itemOffsets = intsOf(take(itemCount * 4));
  const blockOffsets = intsOf(take(blockCount * 4));
  const sizes = intsOf(take(deflated ? blockCount * 4 : 0));
  const itemArea = intsOf(take(itemBytes));
  const dataArea = take(dataBytes);

  const items = Array.from(itemOffsets, (offset, index) => readItem(itemArea, offset, index));
  let previousEnd = 0;
  const blocks = Array.from(blockOffsets, (start, index): Block => {
    const end = blockOffsets[index + 1] ?? dataBytes;
    // Bad offsets spoil their own block only, and blocks never overlap.
    const valid = start >= previousEnd && start <= end && end <= dataBytes;
    if (valid) previousEnd = end;
    const stored = valid ? dataArea.subarray(start, end) : dataArea.subarray(0, 0);
    return { bytes: stored, deflated, size: deflated ? Math.max(0, sizes[index]) : stored.length };
  });
  return { items, blocks };
}
