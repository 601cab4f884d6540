import { DatafileError, HEADER_BYTES, intsOf, type Block, type Datafile } from './datafile.ts';
import { readItemTable } from './itemTable.ts';

const MAGICS = ['DATA', 'ATAD'];

/** What is wrong with a container that could be read all the same. */
export interface ContainerDamage {
  /** The length that the header gives the file. */
  readonly declaredBytes: number;
  readonly mendedItemTable: boolean;
  readonly lostItems: number;
  /** Blocks whose offset is impossible. They are read as empty. */
  readonly lostBlocks: number;
}

export interface DatafileHeader {
  readonly version: number;
  readonly size: number;
  readonly swapLength: number;
  readonly typeCount: number;
  readonly itemCount: number;
  readonly blockCount: number;
  readonly itemBytes: number;
  readonly dataBytes: number;
  readonly dataStart: number;
}

/** Takes no memory, so that a caller can check the counts before `readDatafile` acts on them. */
export function readHeader(bytes: Uint8Array): DatafileHeader {
  if (!MAGICS.includes(String.fromCharCode(...bytes.subarray(0, 4)))) {
    throw new DatafileError('wrong-magic', 'it does not begin with "DATA"');
  }
  if (bytes.length < HEADER_BYTES) throw cutShort(bytes, HEADER_BYTES);
  const [, version, size, swapLength, ...counts] = intsOf(bytes.subarray(0, HEADER_BYTES));
  if (version !== 3 && version !== 4) {
    throw new DatafileError('unknown-version', `its container has version ${version}, not 3 or 4`);
  }
  if (counts.some((count) => count < 0))
    throw new DatafileError('damaged', 'its header has a negative count');
  const [typeCount, itemCount, blockCount, itemBytes, dataBytes] = counts;
  const tableInts = typeCount * 3 + itemCount + blockCount * (version === 4 ? 2 : 1);
  const dataStart = HEADER_BYTES + 4 * tableInts + itemBytes;
  if (bytes.length < dataStart) throw cutShort(bytes, dataStart + dataBytes);
  return { version, size, swapLength, typeCount, itemCount, blockCount, itemBytes, dataBytes, dataStart };
}

function cutShort(bytes: Uint8Array, needed: number): DatafileError {
  const [has, needs] = [bytes.length, needed].map((count) => count.toLocaleString('en-US'));
  return new DatafileError('cut-short', `it has ${has} bytes but needs ${needs}`);
}

/** The file's parts as they are stored. */
export function readTables(
  bytes: Uint8Array,
  header: DatafileHeader,
): Record<'types' | 'itemOffsets' | 'blockOffsets' | 'sizes' | 'itemArea', Int32Array> {
  let at = HEADER_BYTES;
  const take = (length: number): Int32Array => intsOf(bytes.subarray(at, (at += length)));
  return {
    types: take(header.typeCount * 12),
    itemOffsets: take(header.itemCount * 4),
    blockOffsets: take(header.blockCount * 4),
    sizes: take(header.version === 4 ? header.blockCount * 4 : 0),
    itemArea: take(header.itemBytes),
  };
}

/** Null for an offset that is out of line with its neighbours, so that it spoils its own block only. */
function believableOffsets(offsets: Int32Array, dataBytes: number): (number | null)[] {
  let reached = 0;
  return Array.from(offsets, (listed, index) => {
    const start = index === 0 ? 0 : listed;
    const [next = dataBytes, afterNext = dataBytes] = offsets.subarray(index + 1, index + 3);
    const overshoots = start > dataBytes || (start > next && start > afterNext && afterNext >= reached);
    return start < reached || overshoots ? null : (reached = start);
  });
}

/** Indexes a file without inflating anything. Blocks are views into `file`, and end where it does. */
export function readDatafile(file: Uint8Array): Datafile & { readonly damage: ContainerDamage } {
  // Views of a Node Buffer would be Buffers, whose `slice` does not copy.
  const bytes = new Uint8Array(file.buffer, file.byteOffset, file.length);
  const header = readHeader(bytes);
  const { dataStart, dataBytes } = header;
  const deflated = header.version === 4;
  const { types, itemOffsets, blockOffsets, sizes, itemArea } = readTables(bytes, header);
  const { items, mended, lostCount } = readItemTable(types, itemOffsets, itemArea);

  const starts = believableOffsets(blockOffsets, dataBytes);
  const blocks: Block[] = [];
  for (let index = starts.length - 1, end = dataBytes; index >= 0; index--) {
    const start = starts[index] ?? end;
    const stored = bytes.subarray(dataStart + start, dataStart + end);
    blocks.push({ bytes: stored, deflated, size: deflated ? Math.max(0, sizes[index]) : stored.length });
    end = start;
  }
  const damage = {
    declaredBytes: dataStart + dataBytes,
    mendedItemTable: mended,
    lostItems: lostCount,
    lostBlocks: starts.filter((start) => start === null).length,
  };
  return { items, blocks: blocks.reverse(), damage };
}
