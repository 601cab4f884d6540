import { HUFFMAN_CODES } from './huffmanCodes.ts';
import { WireError } from './packer.ts';

const END_SYMBOL = 256;
const LENGTHS = Uint8Array.from(HUFFMAN_CODES, (code) => 31 - Math.clz32(code));
const BITS = Uint16Array.from(HUFFMAN_CODES, (code, symbol) => code ^ (1 << LENGTHS[symbol]));
const LONGEST_CODE = Math.max(...LENGTHS);

/** The symbol that each possible run of `LONGEST_CODE` bits begins with. */
const SYMBOLS = new Uint16Array(1 << LONGEST_CODE);
BITS.forEach((bits, symbol) => {
  for (let run = bits; run < SYMBOLS.length; run += 1 << LENGTHS[symbol]) SYMBOLS[run] = symbol;
});

export function huffmanEncode(bytes: Uint8Array): Uint8Array {
  const output = new Uint8Array(Math.ceil(((bytes.length + 1) * LONGEST_CODE) / 8) + 1);
  let [size, pending, pendingCount] = [0, 0, 0];
  for (let at = 0; at <= bytes.length; at++) {
    const symbol = at < bytes.length ? bytes[at] : END_SYMBOL;
    pending |= BITS[symbol] << pendingCount;
    for (pendingCount += LENGTHS[symbol]; pendingCount >= 8; pendingCount -= 8) {
      output[size++] = pending;
      pending >>>= 8;
    }
  }
  // The games write a last byte even when no bit is left for it.
  output[size++] = pending;
  return output.slice(0, size);
}

export function huffmanDecode(bytes: Uint8Array, maxBytes: number): Uint8Array {
  const output = new Uint8Array(Math.min(maxBytes, bytes.length * 8));
  let [at, size, pending, pendingCount] = [0, 0, 0, 0];
  for (;;) {
    for (; pendingCount < LONGEST_CODE && at < bytes.length; pendingCount += 8)
      pending |= bytes[at++] << pendingCount;
    const symbol = SYMBOLS[pending & (SYMBOLS.length - 1)];
    pending >>>= LENGTHS[symbol];
    pendingCount -= LENGTHS[symbol];
    if (pendingCount < 0) throw new WireError('The compressed data has no end.');
    if (symbol === END_SYMBOL) return output.subarray(0, size);
    if (size === output.length) throw new WireError(`The compressed data holds more than ${maxBytes} bytes.`);
    output[size++] = symbol;
  }
}
