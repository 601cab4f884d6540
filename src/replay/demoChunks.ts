import { huffmanDecode } from '../wire/huffman.ts';
import { unpackInts } from '../wire/packer.ts';
import { readSlice, type DemoBlob } from './demoFile.ts';

export const ChunkType = { snapshot: 1, message: 2, delta: 3 } as const;

export type DemoChunk = { readonly offsetBytes: number; readonly endBytes: number } & (
  | {
      readonly type: 'tick';
      readonly isKeyframe: boolean;
      readonly isRelative: boolean;
      readonly ticks: number;
    }
  | { readonly type: number; readonly body: Uint8Array }
);

/** Larger than the largest chunk, so that every block holds at least one. */
const BLOCK_BYTES = 2 ** 17;
/** A snapshot has at most 64 KiB, and packing makes at most five bytes of four. */
const MAX_PACKED_BYTES = 2 ** 17;

/** The chunk may reach past the end of the block, and is then of no use. */
function chunkAt(block: Uint8Array, at: number, blockOffset: number, version: number): DemoChunk {
  const [head, offsetBytes] = [block[at], blockOffset + at];
  if (head & 0x80) {
    const isRelative = (head & (version >= 5 ? 0x20 : 0x3f)) !== 0;
    const ticks = isRelative
      ? head & (version >= 5 ? 0x1f : 0x3f)
      : (block[at + 1] << 24) | (block[at + 2] << 16) | (block[at + 3] << 8) | block[at + 4];
    const endBytes = offsetBytes + (isRelative ? 1 : 5);
    return { type: 'tick', offsetBytes, endBytes, isKeyframe: (head & 0x40) !== 0, isRelative, ticks };
  }
  const sizeBytes = Math.max(0, (head & 31) - 29);
  const size = sizeBytes === 0 ? head & 31 : block[at + 1] | (sizeBytes === 2 ? block[at + 2] << 8 : 0);
  const bodyAt = at + 1 + sizeBytes;
  return {
    type: head >> 5,
    offsetBytes,
    endBytes: blockOffset + bodyAt + size,
    body: block.subarray(bodyAt, bodyAt + size),
  };
}

/** The whole chunks from an offset on, a block of the file at a time. */
export async function* readChunks(
  file: DemoBlob,
  version: number,
  offsetBytes: number,
): AsyncGenerator<DemoChunk[]> {
  while (offsetBytes < file.size) {
    const block = await readSlice(file, offsetBytes, offsetBytes + BLOCK_BYTES);
    const chunks: DemoChunk[] = [];
    let at = 0;
    while (at < block.length) {
      const chunk = chunkAt(block, at, offsetBytes, version);
      if (chunk.endBytes > offsetBytes + block.length) break;
      chunks.push(chunk);
      at = chunk.endBytes - offsetBytes;
    }
    if (at === 0) return;
    yield chunks;
    offsetBytes += at;
  }
}

export const intsOfChunk = (body: Uint8Array): Int32Array =>
  unpackInts(huffmanDecode(body, MAX_PACKED_BYTES));
