import { sameBytes } from '../../model/bytes.ts';
import { CELL_LAYOUTS } from '../../model/cells.ts';
import type { Point, Rect, TileKind } from '../../model/records.ts';
import { CHUNK_CELLS, CHUNK_MASK, CHUNK_SHIFT, type Chunk } from '../../model/tileGrid.ts';

/** Touching cells of one id and number within a chunk, in the chunk's coordinates. */
export interface Piece {
  readonly id: number;
  readonly number: number;
  readonly cellCount: number;
  readonly bounds: Rect;
  /** The cell nearest to the middle. */
  readonly anchor: Point;
  /** One bit for each cell that lies on that side of the chunk. */
  readonly sides: Readonly<Record<'left' | 'right' | 'top' | 'bottom', number>>;
}

export interface ChunkPieces {
  readonly pieces: readonly Piece[];
  /** For each cell, the index of its piece, or -1. */
  readonly pieceOfCell: Int16Array;
}

function describePiece(id: number, number: number, cells: readonly number[]): Piece {
  const sides = { left: 0, right: 0, top: 0, bottom: 0 };
  let [left, top, right, bottom] = [CHUNK_MASK, CHUNK_MASK, 0, 0];
  for (const cell of cells) {
    const x = cell & CHUNK_MASK;
    const y = cell >> CHUNK_SHIFT;
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
    if (x === 0) sides.left |= 1 << y;
    if (x === CHUNK_MASK) sides.right |= 1 << y;
    if (y === 0) sides.top |= 1 << x;
    if (y === CHUNK_MASK) sides.bottom |= 1 << x;
  }
  const offCenter = (cell: number): number =>
    Math.abs(2 * (cell & CHUNK_MASK) - left - right) + Math.abs(2 * (cell >> CHUNK_SHIFT) - top - bottom);
  const middle = cells.reduce((best, cell) => (offCenter(cell) < offCenter(best) ? cell : best));
  const bounds = { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
  const anchor = { x: middle & CHUNK_MASK, y: middle >> CHUNK_SHIFT };
  return { id, number, cellCount: cells.length, bounds, anchor, sides };
}

function findPieces(kind: TileKind, chunk: Chunk): ChunkPieces {
  const { strideBytes, offsets } = CELL_LAYOUTS[kind];
  const keyOf = (cell: number): number =>
    (chunk[cell * strideBytes + offsets.id] << 8) | chunk[cell * strideBytes + (offsets.number ?? 0)];
  const pieces: Piece[] = [];
  const pieceOfCell = new Int16Array(CHUNK_CELLS).fill(-1);
  for (let first = 0; first < CHUNK_CELLS; first++) {
    const key = keyOf(first);
    if (key >> 8 === 0 || pieceOfCell[first] >= 0) continue;
    const cells = [first];
    pieceOfCell[first] = pieces.length;
    for (const cell of cells) {
      const x = cell & CHUNK_MASK;
      const y = cell >> CHUNK_SHIFT;
      for (let nextY = Math.max(y - 1, 0); nextY <= Math.min(y + 1, CHUNK_MASK); nextY++) {
        for (let nextX = Math.max(x - 1, 0); nextX <= Math.min(x + 1, CHUNK_MASK); nextX++) {
          const next = (nextY << CHUNK_SHIFT) | nextX;
          if (pieceOfCell[next] >= 0 || keyOf(next) !== key) continue;
          pieceOfCell[next] = pieces.length;
          cells.push(next);
        }
      }
    }
    pieces.push(describePiece(key >> 8, key & 255, cells));
  }
  return { pieces, pieceOfCell };
}

// Chunks never change, so an edit costs a scan of only those that it replaced.
const piecesByChunk = new WeakMap<Chunk, ChunkPieces>();
// A zone that covers a whole map is mostly equal chunks, which can share one scan.
let lastScan: { kind: TileKind; chunk: Chunk; result: ChunkPieces } | undefined;

export function piecesOf(kind: TileKind, chunk: Chunk): ChunkPieces {
  const known = piecesByChunk.get(chunk);
  if (known) return known;
  if (lastScan?.kind !== kind || !sameBytes(lastScan.chunk, chunk))
    lastScan = { kind, chunk, result: findPieces(kind, chunk) };
  piecesByChunk.set(chunk, lastScan.result);
  return lastScan.result;
}

/** Whether `piece` touches `earlier`, whose chunk is the one to the left or one of the three above. */
export function piecesTouch(piece: Piece, earlier: Piece, stepX: number, stepY: number): boolean {
  if (piece.id !== earlier.id || piece.number !== earlier.number) return false;
  const [own, other] =
    stepY === 0 ? [piece.sides.left, earlier.sides.right] : [piece.sides.top, earlier.sides.bottom];
  if (stepX === 0 || stepY === 0) return ((own | (own << 1) | (own >>> 1)) & other) !== 0;
  return (stepX < 0 ? own & (other >>> CHUNK_MASK) : other & (own >>> CHUNK_MASK)) !== 0;
}
