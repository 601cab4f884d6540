import { deflatePieces, inflateBlock } from '../datafile/index.ts';
import type { PackedBytes } from '../model/records.ts';

/** In a buffer of their own. Throws if they are damaged or not of their declared size. */
export function unpackBytes(packed: PackedBytes): Uint8Array<ArrayBuffer> {
  return inflateBlock(packed);
}

export function packBytes(bytes: Uint8Array): PackedBytes {
  return deflatePieces([bytes]);
}
