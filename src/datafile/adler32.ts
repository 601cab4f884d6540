const MODULUS = 65521;
/** Few enough that the sums stay small integers between two reductions. */
const SPAN_BYTES = 2048;
const GROUP_BYTES = 16;
const ALTERNATE_BYTES = 0x00ff00ff;

function addSpan(checksum: number, view: DataView, start: number, end: number): number {
  let sum = checksum & 0xffff;
  let sumOfSums = checksum >>> 16;
  let at = start;
  for (; at + GROUP_BYTES <= end; at += GROUP_BYTES) {
    const a = view.getInt32(at, true);
    const b = view.getInt32(at + 4, true);
    const c = view.getInt32(at + 8, true);
    const d = view.getInt32(at + 12, true);
    sumOfSums += sum * GROUP_BYTES;
    if ((a | b | c | d) === 0) continue;
    // Two columns of bytes share each addition. A byte counts once for itself and once for each that follows it.
    const evenA = a & ALTERNATE_BYTES;
    const oddA = (a >> 8) & ALTERNATE_BYTES;
    const evenB = evenA + (b & ALTERNATE_BYTES);
    const oddB = oddA + ((b >> 8) & ALTERNATE_BYTES);
    const evenC = evenB + (c & ALTERNATE_BYTES);
    const oddC = oddB + ((c >> 8) & ALTERNATE_BYTES);
    const even = evenC + (d & ALTERNATE_BYTES);
    const odd = oddC + ((d >> 8) & ALTERNATE_BYTES);
    const earlier = evenA + oddA + evenB + oddB + evenC + oddC;
    sumOfSums += 4 * ((earlier & 0xffff) + (earlier >> 16));
    sumOfSums += 4 * (even & 0xffff) + 3 * (odd & 0xffff) + 2 * (even >> 16) + (odd >> 16);
    sum += ((even + odd) & 0xffff) + ((even + odd) >> 16);
  }
  for (; at < end; at++) sumOfSums += sum += view.getUint8(at);
  return (sum % MODULUS) | ((sumOfSums % MODULUS) << 16);
}

/** Continues zlib's checksum, which starts at 1, over the first `length` bytes. The result is signed. */
export function adler32(checksum: number, bytes: Uint8Array, length: number): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, length);
  let result = checksum;
  for (let at = 0; at < length; at += SPAN_BYTES)
    result = addSpan(result, view, at, Math.min(at + SPAN_BYTES, length));
  return result;
}
