const LONGEST_CODE_BITS = 15;
/** Codes up to this long are found in one step. The longer ones are the rare ones. */
const TABLE_BITS = 10;
const MOST_SYMBOLS = 288;

/** What `decode` gives for bits that begin no code. No alphabet has its symbol. */
const NO_CODE = (MOST_SYMBOLS << 4) | 1;

/** A Huffman code of the deflate format (RFC 1951, section 3.2.2). */
export class PrefixCode {
  private readonly table = new Uint16Array(1 << TABLE_BITS);
  private readonly countOfLength = new Uint16Array(LONGEST_CODE_BITS + 1);
  private readonly nextOfLength = new Uint16Array(LONGEST_CODE_BITS + 2);
  /** In the order of their codes. */
  private readonly symbols = new Uint16Array(MOST_SYMBOLS);

  /** Takes each symbol's length in bits. As in zlib, only a code of one bit or none may leave patterns unused. */
  define(lengths: Uint8Array): boolean {
    const { countOfLength, nextOfLength, symbols } = this;
    countOfLength.fill(0);
    for (let symbol = 0; symbol < lengths.length; symbol++) countOfLength[lengths[symbol]]++;
    let unused = 1;
    nextOfLength[1] = 0;
    for (let bits = 1; bits <= LONGEST_CODE_BITS; bits++) {
      unused = unused * 2 - countOfLength[bits];
      nextOfLength[bits + 1] = nextOfLength[bits] + countOfLength[bits];
    }
    if (unused < 0 || (unused > 0 && countOfLength[0] + countOfLength[1] < lengths.length)) return false;
    for (let symbol = 0; symbol < lengths.length; symbol++)
      if (lengths[symbol] !== 0) symbols[nextOfLength[lengths[symbol]]++] = symbol;
    this.fillTable();
    return true;
  }

  /** The symbol that the lowest bits stand for, shifted by four, and beneath it the length of its code. */
  decode(bits: number): number {
    return this.table[bits & ((1 << TABLE_BITS) - 1)] || this.decodeLong(bits);
  }

  private fillTable(): void {
    const { table, countOfLength, symbols } = this;
    table.fill(0);
    // The stream holds codes back to front, so this counts with the bits reversed.
    for (let bits = 1, rank = 0, reversed = 0; bits <= TABLE_BITS; bits++) {
      for (const end = rank + countOfLength[bits]; rank < end; rank++) {
        for (let at = reversed; at < table.length; at += 1 << bits) table[at] = (symbols[rank] << 4) | bits;
        let carry = 1 << (bits - 1);
        for (; (reversed & carry) !== 0; carry >>= 1) reversed ^= carry;
        reversed |= carry;
      }
    }
  }

  private decodeLong(bits: number): number {
    for (let length = 1, rank = 0, amongEqual = 0; length <= LONGEST_CODE_BITS; length++) {
      amongEqual = amongEqual * 2 + ((bits >> (length - 1)) & 1);
      const count = this.countOfLength[length];
      if (amongEqual < count) return (this.symbols[rank + amongEqual] << 4) | length;
      amongEqual -= count;
      rank += count;
    }
    return NO_CODE;
  }
}
