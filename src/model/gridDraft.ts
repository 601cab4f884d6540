import { isAllZero, sameBytes } from './bytes.ts';
import { CELL_LAYOUTS, encodeCell, type Cell, type CellLayout } from './cells.ts';
import type { Point, Rect } from './records.ts';
import {
  CHUNK_MASK,
  CHUNK_SHIFT,
  CHUNK_TILES,
  cellAt,
  chunkBytes,
  containsTile,
  idAt,
  indexInChunk,
  type Chunk,
  type TileGrid,
} from './tileGrid.ts';

type WritableRow = (Chunk | undefined)[];

/** Collects writes to a grid, copying each row and chunk the first time that it is touched. */
export class GridDraft {
  /** The cells as they stand now. It changes with every write, so do not keep it. */
  readonly current: TileGrid;
  private readonly base: TileGrid;
  private readonly layout: CellLayout;
  private readonly rows: (WritableRow | undefined)[];
  private readonly ownedChunks = new Map<Chunk, Point>();
  private lastOwnedChunk: Chunk | undefined;

  constructor(base: TileGrid) {
    this.base = base;
    this.layout = CELL_LAYOUTS[base.kind];
    // Shared rows are replaced by copies before any write.
    this.rows = [...base.rows] as (WritableRow | undefined)[];
    this.current = { ...base, rows: this.rows };
  }

  get(x: number, y: number): Cell {
    return cellAt(this.current, x, y);
  }

  idAt(x: number, y: number): number {
    return idAt(this.current, x, y);
  }

  /** A write outside the grid is dropped. */
  set(x: number, y: number, cell: Cell): void {
    if (!containsTile(this.base, x, y)) return;
    const chunk = this.writableChunk(x >> CHUNK_SHIFT, y >> CHUNK_SHIFT);
    encodeCell(this.layout, cell, chunk, indexInChunk(x, y) * this.layout.strideBytes);
  }

  /** Writes one cell from `left` up to `right`, a chunk's width at a time. */
  fillRun(y: number, left: number, right: number, cell: Cell): void {
    if (y < 0 || y >= this.base.height) return;
    const { strideBytes } = this.layout;
    const pattern = new Uint8Array(CHUNK_TILES * strideBytes);
    for (let at = 0; at < pattern.length; at += strideBytes) encodeCell(this.layout, cell, pattern, at);
    const end = Math.min(right, this.base.width);
    for (let x = Math.max(left, 0); x < end; x = (x | CHUNK_MASK) + 1) {
      const cells = Math.min(end - x, CHUNK_TILES - (x & CHUNK_MASK));
      const bytes = cells === CHUNK_TILES ? pattern : pattern.subarray(0, cells * strideBytes);
      this.writableChunk(x >> CHUNK_SHIFT, y >> CHUNK_SHIFT).set(bytes, indexInChunk(x, y) * strideBytes);
    }
  }

  /** Copies a rectangle byte for byte from a grid with the same cell layout, clipped to both grids. */
  copyFrom(source: TileGrid, from: Rect, to: Point): void {
    const { strideBytes } = this.layout;
    const [shiftX, shiftY] = [to.x - from.x, to.y - from.y];
    const left = Math.max(from.x, 0, -shiftX);
    const right = Math.min(from.x + from.width, source.width, this.base.width - shiftX);
    const bottom = Math.min(from.y + from.height, source.height, this.base.height - shiftY);
    for (let y = Math.max(from.y, 0, -shiftY); y < bottom; y++) {
      const sourceRow = source.rows[y >> CHUNK_SHIFT];
      const targetY = y + shiftY;
      if (!sourceRow && !this.rows[targetY >> CHUNK_SHIFT]) continue;
      for (let x = left, cells = 0; x < right; x += cells) {
        const targetX = x + shiftX;
        cells = Math.min(right - x, CHUNK_TILES - Math.max(x & CHUNK_MASK, targetX & CHUNK_MASK));
        const sourceChunk = sourceRow?.[x >> CHUNK_SHIFT];
        if (!sourceChunk && !this.rows[targetY >> CHUNK_SHIFT]?.[targetX >> CHUNK_SHIFT]) continue;
        const target = this.writableChunk(targetX >> CHUNK_SHIFT, targetY >> CHUNK_SHIFT);
        const readAt = indexInChunk(x, y) * strideBytes;
        const writeAt = indexInChunk(targetX, targetY) * strideBytes;
        if (sourceChunk) target.set(sourceChunk.subarray(readAt, readAt + cells * strideBytes), writeAt);
        else target.fill(0, writeAt, writeAt + cells * strideBytes);
      }
    }
  }

  /** The finished grid, or the base itself if no byte changed. The draft must not be used afterwards. */
  finish(): TileGrid {
    let changed = false;
    for (const [chunk, { x, y }] of this.ownedChunks) {
      const original = this.base.rows[y]?.[x];
      const kept = original && sameBytes(original, chunk) ? original : isAllZero(chunk) ? undefined : chunk;
      this.writableRow(y)[x] = kept;
      changed ||= kept !== original;
    }
    return changed ? this.current : this.base;
  }

  /** For bulk writers. Cells beyond the grid must stay zero. */
  writableChunk(chunkX: number, chunkY: number): Chunk {
    const existing = this.rows[chunkY]?.[chunkX];
    if (existing && (existing === this.lastOwnedChunk || this.ownedChunks.has(existing))) {
      return (this.lastOwnedChunk = existing);
    }
    const chunk = existing ? new Uint8Array(existing) : new Uint8Array(chunkBytes(this.base.kind));
    this.writableRow(chunkY)[chunkX] = chunk;
    this.ownedChunks.set(chunk, { x: chunkX, y: chunkY });
    return (this.lastOwnedChunk = chunk);
  }

  private writableRow(chunkY: number): WritableRow {
    const row = this.rows[chunkY];
    if (row && row !== this.base.rows[chunkY]) return row;
    return (this.rows[chunkY] = row ? [...row] : []);
  }
}
