import { PIECE_BYTES, deflatePieces, inflatePieces, readsIntact, type Block } from '../../datafile/index.ts';
import { CELL_LAYOUTS } from '../../model/cells.ts';
import { CHUNK_MASK, CHUNK_SHIFT, CHUNK_TILES, type TileGrid } from '../../model/tileGrid.ts';

/** A block that has yet to be compressed. */
export type PendingBlock =
  | { readonly type: 'bytes'; readonly block: Block }
  | { readonly type: 'zeros'; readonly size: number }
  | { readonly type: 'cells'; readonly grid: TileGrid; readonly runLength: boolean };

export type PlannedBlock = PendingBlock | { readonly type: 'ready'; readonly block: Block };

const MAX_SKIP = 255;
const SKIP_SHIFT = 16;

export function plainBytes(bytes: Uint8Array): PendingBlock {
  return { type: 'bytes', block: { bytes, deflated: false, size: bytes.length } };
}

/** The size once inflated, or its upper bound for run-length cells. */
export function pendingSize(pending: PendingBlock): number {
  if (pending.type !== 'cells') return pending.type === 'zeros' ? pending.size : pending.block.size;
  const { kind, width, height } = pending.grid;
  return width * height * CELL_LAYOUTS[kind].strideBytes;
}

function* zeroPieces(size: number): Generator<Uint8Array<ArrayBuffer>> {
  const zeros = new Uint8Array(Math.min(size, PIECE_BYTES));
  for (let left = size; left > 0; left -= zeros.length) yield zeros.subarray(0, left);
}

function* densePieces({ kind, width, height, rows }: TileGrid): Generator<Uint8Array<ArrayBuffer>> {
  const { strideBytes } = CELL_LAYOUTS[kind];
  const rowBytes = width * strideBytes;
  const spanBytes = CHUNK_TILES * strideBytes;
  const rowsPerPiece = Math.min(height, Math.ceil(PIECE_BYTES / rowBytes));
  const piece = new Uint8Array(rowsPerPiece * rowBytes);
  for (let top = 0; top < height; top += rowsPerPiece) {
    const bottom = Math.min(height, top + rowsPerPiece);
    piece.fill(0);
    for (let y = top; y < bottom; y++) {
      const from = (y & CHUNK_MASK) * spanBytes;
      rows[y >> CHUNK_SHIFT]?.forEach((chunk, chunkX) => {
        const length = Math.min(spanBytes, rowBytes - chunkX * spanBytes);
        if (chunk && length > 0)
          piece.set(chunk.subarray(from, from + length), (y - top) * rowBytes + chunkX * spanBytes);
      });
    }
    yield piece.subarray(0, (bottom - top) * rowBytes);
  }
}

function* runLengthPieces(grid: TileGrid): Generator<Uint8Array<ArrayBuffer>> {
  let cell = 0;
  let repeats = 0;
  for (const piece of densePieces(grid)) {
    // Runs never outrun the cells that they are read from, so they can share the piece.
    const words = new Int32Array(piece.buffer, 0, piece.length / 4);
    let runCount = 0;
    for (let at = 0; at < words.length; at++) {
      const next = words[at] & ~(MAX_SKIP << SKIP_SHIFT);
      if (repeats > 0 && (next !== cell || repeats > MAX_SKIP)) {
        words[runCount++] = cell | ((repeats - 1) << SKIP_SHIFT);
        repeats = 0;
      }
      cell = next;
      repeats++;
    }
    yield piece.subarray(0, runCount * 4);
  }
  yield new Uint8Array(Int32Array.of(cell | ((repeats - 1) << SKIP_SHIFT)).buffer);
}

/** The inflated bytes. A piece is valid only until the next is asked for. */
export function pendingPieces(pending: PendingBlock): Iterable<Uint8Array<ArrayBuffer>> {
  if (pending.type === 'bytes') return inflatePieces(pending.block);
  if (pending.type === 'zeros') return zeroPieces(pending.size);
  return pending.runLength ? runLengthPieces(pending.grid) : densePieces(pending.grid);
}

/** A damaged block cannot be compressed afresh, and stays as it is. */
export function compressBlock(pending: PendingBlock): Block {
  if (pending.type !== 'bytes') return deflatePieces(pendingPieces(pending));
  let result = pending.block;
  readsIntact(() => (result = deflatePieces(pendingPieces(pending))));
  return result;
}
