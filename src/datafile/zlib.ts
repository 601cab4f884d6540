import { Deflate, Z_OK } from 'pako';
import { DatafileError, concatBytes, type Block } from './datafile.ts';
import { Inflater } from './inflater.ts';

/** Small enough to stay in the processor's cache between inflating and reading. */
export const PIECE_BYTES = 256 * 1024;
/** Deflate cannot do better than this, so a larger declared size is false. */
const MAX_RATIO = 1032;

function damaged(block: Block, stream: Inflater): DatafileError {
  const reason = stream.fault || `it does not hold the ${block.size} bytes that it declares`;
  return new DatafileError('damaged', `The compressed data is damaged: ${reason}.`);
}

/** The whole block, in a buffer of its own. Throws unless it holds exactly its declared size. */
export function inflateBlock(block: Block): Uint8Array<ArrayBuffer> {
  if (!block.deflated) return new Uint8Array(block.bytes);
  const stream = new Inflater(block.bytes);
  if (block.size > block.bytes.length * MAX_RATIO) throw damaged(block, stream);
  const output = new Uint8Array(block.size);
  if (stream.read(output, true) < block.size || !stream.hasEnded) throw damaged(block, stream);
  return output;
}

/**
 * The block in pieces of `pieceBytes`, the last one shorter. Each starts at offset 0 of one reused buffer.
 * A damaged block yields what it can, never more than its declared size, and then throws.
 */
export function* inflatePieces(block: Block, pieceBytes = PIECE_BYTES): Generator<Uint8Array<ArrayBuffer>> {
  const buffer = new Uint8Array(Math.min(pieceBytes, block.size));
  if (!block.deflated) {
    for (let at = 0; at < block.size; at += pieceBytes) {
      const piece = block.bytes.subarray(at, at + pieceBytes);
      buffer.set(piece);
      yield buffer.subarray(0, piece.length);
    }
    return;
  }
  const stream = new Inflater(block.bytes);
  for (let left = block.size; ;) {
    const room = buffer.subarray(0, left);
    const count = stream.read(room, room.length === left);
    if (count > 0) yield buffer.subarray(0, count);
    left -= count;
    if (left === 0 && stream.hasEnded) return;
    if (left === 0 || count < room.length) throw damaged(block, stream);
  }
}

/** Calls `read`, and tells whether it finished without meeting damaged data. */
export function readsIntact(read: () => void): boolean {
  try {
    read();
    return true;
  } catch (error) {
    if (error instanceof DatafileError) return false;
    throw error;
  }
}

/** Whether the block inflates to exactly its declared size. Takes one piece of memory. */
export function isIntact(block: Block): boolean {
  return readsIntact(() => {
    const pieces = inflatePieces(block);
    while (!pieces.next().done);
  });
}

/** As much of the block's start as can be read, for callers that know how much they need. */
export function inflateStart(
  block: Block,
  maxBytes: number,
): { bytes: Uint8Array<ArrayBuffer>; intact: boolean } {
  const pieces: Uint8Array[] = [];
  let left = maxBytes;
  const intact = readsIntact(() => {
    for (const piece of inflatePieces(block, Math.min(PIECE_BYTES, maxBytes + 1))) {
      pieces.push(piece.slice(0, left));
      if ((left -= piece.length) < 0) return;
    }
  });
  return { bytes: concatBytes(pieces), intact };
}

export function deflatePieces(pieces: Iterable<Uint8Array>): Block {
  const deflater = new Deflate();
  let size = 0;
  for (const piece of pieces) {
    deflater.push(piece, false);
    size += piece.length;
  }
  deflater.push(new Uint8Array(0), true);
  if (deflater.err !== Z_OK) throw new Error(`Compressing failed: ${deflater.msg}.`);
  return { bytes: deflater.result, deflated: true, size };
}
