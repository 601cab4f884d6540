import { CHUNK_CELLS, CHUNK_MASK, CHUNK_SHIFT, CHUNK_TILES } from '../../model/tileGrid.ts';

const SLAB_CHUNKS = 128;
const SKIP_BITS = 0x00ff0000;

/** Sorts a stream of a layer's bytes into chunks, making a chunk only for a byte that is not zero. */
export class ChunkCollector {
  private readonly width: number;
  private readonly strideBytes: number;
  private readonly totalBytes: number;
  private readonly chunkBytes: number;
  private readonly slabBytes: number;
  private readonly slabs: Uint8Array[] = [];
  private readonly positions: number[] = [];
  private usedInSlab = 0;
  private band: (Uint8Array | undefined)[] = [];
  private bandY = 0;
  private seenBytes = 0;

  constructor(width: number, height: number, strideBytes: number) {
    this.width = width;
    this.strideBytes = strideBytes;
    this.totalBytes = width * height * strideBytes;
    this.chunkBytes = CHUNK_CELLS * strideBytes;
    const chunkCount = Math.ceil(width / CHUNK_TILES) * Math.ceil(height / CHUNK_TILES);
    this.slabBytes = Math.min(SLAB_CHUNKS, chunkCount) * this.chunkBytes;
  }

  get isComplete(): boolean {
    return this.seenBytes >= this.totalBytes;
  }

  /** The piece must be aligned to four bytes in memory. Surplus cells are dropped. */
  addCells(piece: Uint8Array): void {
    const end = Math.max(0, Math.min(piece.length, this.totalBytes - this.seenBytes));
    const words = new Int32Array(piece.buffer, piece.byteOffset, end >> 2);
    const rowBytes = this.width * this.strideBytes;
    const spanBytes = CHUNK_TILES * this.strideBytes;
    for (let at = nextNonZero(piece, words, 0, end); at < end; at = nextNonZero(piece, words, at, end)) {
      const y = Math.floor((this.seenBytes + at) / rowBytes);
      const inRow = this.seenBytes + at - y * rowBytes;
      const chunkX = Math.floor(inRow / spanBytes);
      const inSpan = inRow - chunkX * spanBytes;
      const stop = Math.min(end, at + spanBytes - inSpan, at + rowBytes - inRow);
      const chunk = this.chunkAt(chunkX, y >> CHUNK_SHIFT);
      for (let to = (y & CHUNK_MASK) * spanBytes + inSpan; at < stop;) chunk[to++] = piece[at++];
    }
    this.seenBytes += end;
  }

  /** Four-byte records, each standing for `skip + 1` equal cells. */
  addRuns(piece: Uint8Array): void {
    const records = new Int32Array(piece.buffer, piece.byteOffset, piece.length >> 2);
    const cellCount = this.totalBytes / 4;
    let cell = this.seenBytes / 4;
    for (const record of records) {
      const runEnd = Math.min(cellCount, cell + ((record & SKIP_BITS) >> 16) + 1);
      if ((record & ~SKIP_BITS) !== 0) for (; cell < runEnd; cell++) this.setPlainCell(cell, record);
      cell = runEnd;
    }
    this.seenBytes = cell * 4;
  }

  finish(): { slabs: Uint8Array[]; positions: Uint32Array } {
    const slabs = this.slabs.map((slab) =>
      slab === this.slabs.at(-1) ? slab.slice(0, this.usedInSlab) : slab,
    );
    return { slabs, positions: Uint32Array.from(this.positions) };
  }

  private setPlainCell(cell: number, record: number): void {
    const y = Math.floor(cell / this.width);
    const x = cell - y * this.width;
    const chunk = this.chunkAt(x >> CHUNK_SHIFT, y >> CHUNK_SHIFT);
    const at = (((y & CHUNK_MASK) << CHUNK_SHIFT) | (x & CHUNK_MASK)) * 4;
    chunk[at] = record;
    chunk[at + 1] = record >> 8;
    chunk[at + 3] = record >> 24;
  }

  private chunkAt(chunkX: number, chunkY: number): Uint8Array {
    if (chunkY !== this.bandY) {
      this.band = [];
      this.bandY = chunkY;
    }
    return (this.band[chunkX] ??= this.newChunk(chunkX, chunkY));
  }

  private newChunk(chunkX: number, chunkY: number): Uint8Array {
    if (this.slabs.length === 0 || this.usedInSlab === this.slabBytes) {
      this.slabs.push(new Uint8Array(this.slabBytes));
      this.usedInSlab = 0;
    }
    this.positions.push(chunkX, chunkY);
    return this.slabs[this.slabs.length - 1].subarray(this.usedInSlab, (this.usedInSlab += this.chunkBytes));
  }
}

/** Nearly all of a layer is zero, so this looks at whole words wherever it can. */
function nextNonZero(bytes: Uint8Array, words: Int32Array, from: number, end: number): number {
  let at = from;
  for (; at < end && (at & 3) !== 0; at++) if (bytes[at] !== 0) return at;
  if (at >= end) return end;
  let word = at >> 2;
  const lastGroup = words.length - 4;
  while (word <= lastGroup && (words[word] | words[word + 1] | words[word + 2] | words[word + 3]) === 0)
    word += 4;
  for (at = word << 2; at < end && bytes[at] === 0;) at++;
  return at;
}
