import type { PackedBytes } from './records.ts';

/** Below this, making a view costs more than it saves. */
const SMALLEST_WORD_SCAN_BYTES = 256;

/** The same bytes four at a time, or null if they cannot be read so. */
export function wordsOf({ buffer, byteOffset, length }: Uint8Array): Int32Array | null {
  const fits = length >= SMALLEST_WORD_SCAN_BYTES && byteOffset % 4 === 0 && length % 4 === 0;
  return fits ? new Int32Array(buffer, byteOffset, length / 4) : null;
}

export function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  if (a === b) return true;
  if (a.length !== b.length) return false;
  const [wordsA, wordsB] = [wordsOf(a), wordsOf(b)];
  if (wordsA && wordsB) {
    for (let at = 0; at < wordsA.length; at++) if (wordsA[at] !== wordsB[at]) return false;
  } else for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}

export function isAllZero(bytes: Uint8Array): boolean {
  const words = wordsOf(bytes);
  if (words) {
    for (let at = 0; at < words.length; at++) if (words[at] !== 0) return false;
  } else for (let at = 0; at < bytes.length; at++) if (bytes[at] !== 0) return false;
  return true;
}

export function utf8Length(text: string): number {
  // Encoding takes far longer than seeing that there is no need to.
  return /[\u0080-\uffff]/.test(text) ? new TextEncoder().encode(text).length : text.length;
}

/** With bytes of its own. They are usually a view of a whole map file, all of which a message would copy and a record keep alive. */
export const detached = (packed: PackedBytes): PackedBytes => ({
  ...packed,
  bytes: new Uint8Array(packed.bytes),
});
