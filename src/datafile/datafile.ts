export interface Item {
  readonly type: number;
  readonly id: number;
  readonly ints: Int32Array;
}

export interface Block {
  readonly bytes: Uint8Array;
  /** True for a zlib stream, false for plain bytes. */
  readonly deflated: boolean;
  /** The declared size once inflated. */
  readonly size: number;
}

export interface Datafile {
  readonly items: readonly Item[];
  readonly blocks: readonly Block[];
}

export type DatafileErrorCode = 'wrong-magic' | 'unknown-version' | 'cut-short' | 'damaged';

export class DatafileError extends Error {
  override readonly name = 'DatafileError';
  readonly code: DatafileErrorCode;

  constructor(code: DatafileErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

export const HEADER_BYTES = 36;
export const MAX_ITEMS_PER_TYPE = 0x10000;

export function itemsOfType(file: Datafile, type: number | undefined): Item[] {
  return file.items.filter((item) => item.type === type);
}

/** A copy, since the bytes need not be aligned. */
export function intsOf(bytes: Uint8Array): Int32Array<ArrayBuffer> {
  const ints = new Int32Array(bytes.length >> 2);
  new Uint8Array(ints.buffer).set(bytes.subarray(0, ints.byteLength));
  return ints;
}

export function bytesOf(ints: Int32Array): Uint8Array {
  return new Uint8Array(ints.buffer, ints.byteOffset, ints.byteLength);
}

export function concatBytes(pieces: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const joined = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
  let at = 0;
  for (const piece of pieces) {
    joined.set(piece, at);
    at += piece.length;
  }
  return joined;
}
