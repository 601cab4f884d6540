import { adler32 } from './adler32.ts';
import { PrefixCode } from './prefixCode.ts';

const WINDOW_BYTES = 32768;
const END_OF_BLOCK = 256;
const LITERAL_SYMBOLS = 286;
const DISTANCE_SYMBOLS = 30;
const LONGEST_MATCH = 258;
const CODE_LENGTH_ORDER = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];
/** Below this, a loop copies faster than a call of the array's own methods. */
const SHORT_COPY_BYTES = 40;
/** The inner loop returns this often, so that the engine can swap in its compiled form. */
const SYMBOLS_PER_TURN = 256;
const CUT_SHORT = 'it is cut short';

/** For each symbol, the least value that it stands for, shifted by four, and beneath it its count of extra bits. */
function rangesFrom(first: number, count: number, symbolsPerStep: number): Int32Array {
  let least = first;
  return Int32Array.from({ length: count }, (_, symbol) => {
    const extraBits = Math.max(Math.floor(symbol / symbolsPerStep) - 1, 0);
    least += 1 << extraBits;
    return ((least - (1 << extraBits)) << 4) | extraBits;
  });
}

const LENGTH_RANGES = Int32Array.of(...rangesFrom(3, 28, 4), LONGEST_MATCH << 4);
const DISTANCE_RANGES = rangesFrom(1, DISTANCE_SYMBOLS, 2);
const [FIXED_LITERALS, FIXED_DISTANCES] = [new PrefixCode(), new PrefixCode()];
FIXED_LITERALS.define(new Uint8Array(288).fill(8).fill(9, 144, 256).fill(7, 256, 280));
FIXED_DISTANCES.define(new Uint8Array(32).fill(5));

/** Continues the output by repeating what lies `distance` bytes back. */
function repeat(output: Uint8Array, start: number, end: number, distance: number): void {
  if (end - start < SHORT_COPY_BYTES) for (let at = start; at < end; at++) output[at] = output[at - distance];
  else if (distance === 1) output.fill(output[start - 1], start, end);
  else {
    // Each copy doubles what the next can take.
    const from = start - distance;
    for (let at = start; at < end; at += at - from)
      output.copyWithin(at, from, Math.min(at, from + end - at));
  }
}

type Stage = 'header' | 'between blocks' | 'stored' | 'coded' | 'ended' | 'damaged';

/**
 * Reads a zlib stream (RFC 1950 and 1951), and accepts what zlib accepts. Layers and images are mostly long
 * repeats, which this joins and copies in bulk, where pako takes them byte by byte.
 */
export class Inflater {
  /** Why the stream cannot be read further. */
  fault = '';
  private stage: Stage = 'header';
  private readonly input: Uint8Array;
  private readonly view: DataView;
  private byteAt = 0;
  private bitAt = 0;
  private isLastBlock = false;
  private literals = FIXED_LITERALS;
  private distances = FIXED_DISTANCES;
  private ownCodes: PrefixCode[] | undefined;
  private storedBytes = 0;
  /** The part of a match that is not yet in the output. */
  private owedBytes = 0;
  private owedDistance = 0;
  /** The end of the earlier outputs, which matches may reach into. */
  private window = new Uint8Array(0);
  private checksum = 1;

  constructor(input: Uint8Array) {
    this.input = input;
    this.view = new DataView(input.buffer, input.byteOffset, input.length);
  }

  /** All was read, and the checksum is right. */
  get hasEnded(): boolean {
    return this.stage === 'ended';
  }

  /** Fills `output` unless the stream ends or is damaged, and gives the count of bytes. No call may follow the last. */
  read(output: Uint8Array, isLast: boolean): number {
    if (this.stage === 'header') this.readHeader();
    let at = 0;
    for (;;) {
      at = this.payOwed(output, at);
      if (this.owedBytes > 0) break;
      if (this.stage === 'between blocks' && !this.isLastBlock) this.readBlockHeader();
      else if (this.stage === 'coded' || this.stage === 'stored') {
        const { stage, byteAt, bitAt } = this;
        at = stage === 'coded' ? this.readSymbols(output, at) : this.readStored(output, at);
        if (stage === this.stage && byteAt === this.byteAt && bitAt === this.bitAt) break;
      } else break;
    }
    this.checksum = adler32(this.checksum, output, at);
    if (this.stage === 'between blocks' && this.owedBytes === 0) this.readChecksum();
    else if (!isLast) this.remember(output.subarray(0, at));
    return at;
  }

  private fail(fault: string): void {
    this.stage = 'damaged';
    this.fault ||= this.isPastEnd() ? CUT_SHORT : fault;
  }

  private isPastEnd(): boolean {
    return this.byteAt + ((this.bitAt + 7) >> 3) > this.input.length;
  }

  /** At least 25 bits, with zeros past the end. */
  private peek(): number {
    const { input, byteAt } = this;
    if (byteAt + 4 <= input.length) return this.view.getInt32(byteAt, true) >> this.bitAt;
    let bits = 0;
    for (let at = input.length - 1; at >= byteAt; at--) bits = (bits << 8) | input[at];
    return bits >> this.bitAt;
  }

  private skip(bitCount: number): void {
    const bitAt = this.bitAt + bitCount;
    this.byteAt += bitAt >> 3;
    this.bitAt = bitAt & 7;
  }

  private take(bitCount: number): number {
    const bits = this.peek() & ((1 << bitCount) - 1);
    this.skip(bitCount);
    return bits;
  }

  private readHeader(): void {
    const [method, flags] = [this.take(8), this.take(8)];
    const isPlainDeflate = (method & 0x8f) === 8 && (flags & 0x20) === 0;
    if (isPlainDeflate && (method * 256 + flags) % 31 === 0) this.stage = 'between blocks';
    else this.fail('its header is wrong');
  }

  private readChecksum(): void {
    this.skip(-this.bitAt & 7);
    let stated = 0;
    for (let byte = 0; byte < 4; byte++) stated = (stated << 8) | this.take(8);
    if (stated === this.checksum && !this.isPastEnd()) this.stage = 'ended';
    else this.fail('its checksum is wrong');
  }

  private readBlockHeader(): void {
    this.isLastBlock = this.take(1) === 1;
    const type = this.take(2);
    this.stage = type === 0 ? 'stored' : 'coded';
    this.literals = FIXED_LITERALS;
    this.distances = FIXED_DISTANCES;
    let isValid = type === 1;
    if (type === 0) {
      this.skip(-this.bitAt & 7);
      this.storedBytes = this.take(16);
      isValid = (this.storedBytes ^ this.take(16)) === 0xffff;
    } else if (type === 2) isValid = this.readCodes();
    if (!isValid || this.isPastEnd()) this.fail('the header of a part is wrong');
  }

  private readCodes(): boolean {
    const literalCount = this.take(5) + 257;
    const distanceCount = this.take(5) + 1;
    const lengthCount = this.take(4) + 4;
    if (literalCount > LITERAL_SYMBOLS || distanceCount > DISTANCE_SYMBOLS) return false;
    const ofLengths = new Uint8Array(CODE_LENGTH_ORDER.length);
    for (let at = 0; at < lengthCount; at++) ofLengths[CODE_LENGTH_ORDER[at]] = this.take(3);
    this.ownCodes ??= [new PrefixCode(), new PrefixCode()];
    const code = (this.literals = this.ownCodes[0]);
    this.distances = this.ownCodes[1];
    const lengths = new Uint8Array(literalCount + distanceCount);
    return (
      code.define(ofLengths) &&
      this.readCodeLengths(code, lengths) &&
      lengths[END_OF_BLOCK] !== 0 &&
      this.literals.define(lengths.subarray(0, literalCount)) &&
      this.distances.define(lengths.subarray(literalCount))
    );
  }

  private readCodeLengths(code: PrefixCode, lengths: Uint8Array): boolean {
    for (let at = 0; at < lengths.length;) {
      const entry = code.decode(this.peek());
      const symbol = entry >> 4;
      this.skip(entry & 15);
      if (symbol < 16) lengths[at++] = symbol;
      else {
        const end = at + (symbol === 18 ? 11 : 3) + this.take(symbol === 18 ? 7 : symbol - 14);
        if (symbol > 18 || end > lengths.length || (symbol === 16 && at === 0)) return false;
        for (const length = symbol === 16 ? lengths[at - 1] : 0; at < end; at++) lengths[at] = length;
      }
    }
    return true;
  }

  private readStored(output: Uint8Array, at: number): number {
    const count = Math.min(this.storedBytes, output.length - at, this.input.length - this.byteAt);
    output.set(this.input.subarray(this.byteAt, (this.byteAt += count)), at);
    this.storedBytes -= count;
    if (this.storedBytes === 0) this.stage = 'between blocks';
    else if (this.byteAt === this.input.length) this.fail(CUT_SHORT);
    return at + count;
  }

  /** A match is held back while the next may continue it. Takes no symbol that there is no room for. */
  private readSymbols(output: Uint8Array, start: number): number {
    let at = start;
    for (let turn = 0; turn < SYMBOLS_PER_TURN; turn++) {
      if (this.owedBytes === 0) at = this.readLiterals(output, at);
      const bits = this.peek();
      const entry = this.literals.decode(bits);
      const symbol = entry >> 4;
      if (symbol !== END_OF_BLOCK && at + this.owedBytes >= output.length) break;
      this.skip(entry & 15);
      let length = 0;
      let distance = 0;
      if (symbol > END_OF_BLOCK && symbol < LITERAL_SYMBOLS) {
        const range = LENGTH_RANGES[symbol - END_OF_BLOCK - 1];
        length = (range >> 4) + ((bits >> (entry & 15)) & ((1 << (range & 15)) - 1));
        this.skip(range & 15);
        distance = this.readDistance();
      }
      const reach = this.window.length + at + this.owedBytes;
      if ((symbol > END_OF_BLOCK && distance === 0) || distance > reach || this.isPastEnd()) {
        this.fail('it holds a code that means nothing');
        break;
      }
      if (symbol === END_OF_BLOCK) {
        this.stage = 'between blocks';
        break;
      }
      if (this.owedBytes > 0 && distance !== this.owedDistance) at = this.payOwed(output, at);
      if (length === 0) output[at++] = symbol;
      this.owedBytes += length;
      this.owedDistance = distance;
    }
    return at;
  }

  /** Noise, as in photographs, is one literal after another, and worth a loop without the other cases. */
  private readLiterals(output: Uint8Array, start: number): number {
    const { view, literals } = this;
    const lastWordAt = this.input.length - 4;
    let { byteAt, bitAt } = this;
    let at = start;
    while (at < output.length && byteAt <= lastWordAt) {
      const entry = literals.decode(view.getInt32(byteAt, true) >> bitAt);
      if (entry >> 4 >= END_OF_BLOCK) break;
      output[at++] = entry >> 4;
      bitAt += entry & 15;
      byteAt += bitAt >> 3;
      bitAt &= 7;
    }
    this.byteAt = byteAt;
    this.bitAt = bitAt;
    return at;
  }

  /** 0 for a code that is no distance. */
  private readDistance(): number {
    const entry = this.distances.decode(this.peek());
    this.skip(entry & 15);
    if (entry >> 4 >= DISTANCE_SYMBOLS) return 0;
    const range = DISTANCE_RANGES[entry >> 4];
    return (range >> 4) + this.take(range & 15);
  }

  private payOwed(output: Uint8Array, start: number): number {
    const { window, owedDistance: distance } = this;
    const end = Math.min(start + this.owedBytes, output.length);
    let at = start;
    for (; at < distance && at < end; at++) output[at] = window[window.length + at - distance];
    repeat(output, at, end, distance);
    this.owedBytes -= end - start;
    return end;
  }

  private remember(output: Uint8Array): void {
    const earlier = this.window;
    const length = Math.min(earlier.length + output.length, WINDOW_BYTES);
    const fresh = Math.min(output.length, length);
    if (length > earlier.length) this.window = new Uint8Array(length);
    this.window.set(earlier.subarray(earlier.length - (length - fresh)));
    this.window.set(output.subarray(output.length - fresh), length - fresh);
  }
}
