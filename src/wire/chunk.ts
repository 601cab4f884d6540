import { WireError } from './packer.ts';

/** DDNet's packets are those of 0.6 with a token at the end. */
export type Framing = '0.6' | 'ddnet' | '0.7';

/** One message inside a packet. */
export interface Chunk {
  /** Null unless the chunk is vital, which means delivered once and in order. */
  readonly sequence: number | null;
  readonly resent: boolean;
  readonly data: Uint8Array;
}

export const SEQUENCE_COUNT = 1024;
const VITAL = 0x40;
const RESENT = 0x80;

/** How many bits of the size lie in a header's second byte. */
const lowSizeBits = (framing: Framing): number => (framing === '0.7' ? 6 : 4);

export const maxChunkBytes = (framing: Framing): number => (64 << lowSizeBits(framing)) - 1;

export const chunkWireBytes = ({ sequence, data }: Chunk): number =>
  (sequence === null ? 2 : 3) + data.length;

export function writeChunks(chunks: readonly Chunk[], framing: Framing): Uint8Array {
  const bits = lowSizeBits(framing);
  const sizeMask = (1 << bits) - 1;
  const bytes = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunkWireBytes(chunk), 0));
  let at = 0;
  for (const { sequence, resent, data } of chunks) {
    if (data.length > maxChunkBytes(framing)) throw new WireError('The message is too long to send.');
    bytes[at++] = (sequence === null ? 0 : VITAL) | (resent ? RESENT : 0) | (data.length >> bits);
    bytes[at++] = (((sequence ?? 0) >> 2) & ~sizeMask) | (data.length & sizeMask);
    if (sequence !== null) bytes[at++] = sequence & 0xff;
    bytes.set(data, at);
    at += data.length;
  }
  return bytes;
}

export function readChunks(bytes: Uint8Array, count: number, framing: Framing): Chunk[] {
  const bits = lowSizeBits(framing);
  const sizeMask = (1 << bits) - 1;
  const chunks: Chunk[] = [];
  for (let at = 0; chunks.length < count;) {
    const vital = (bytes[at] & VITAL) !== 0;
    const start = at + (vital ? 3 : 2);
    const end = start + (((bytes[at] & 0x3f) << bits) | (bytes[at + 1] & sizeMask));
    if (end > bytes.length) throw new WireError('A chunk runs past the end of its packet.');
    chunks.push({
      sequence: vital ? ((bytes[at + 1] & ~sizeMask) << 2) | bytes[at + 2] : null,
      resent: (bytes[at] & RESENT) !== 0,
      data: bytes.subarray(start, end),
    });
    at = end;
  }
  return chunks;
}
