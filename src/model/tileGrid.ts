import { sameBytes } from './bytes.ts';
import { CELL_LAYOUTS, EMPTY_CELL, decodeCell, type Cell } from './cells.ts';
import type { Rect, TileKind } from './records.ts';

export const CHUNK_SHIFT = 5;
export const CHUNK_TILES = 1 << CHUNK_SHIFT;
export const CHUNK_MASK = CHUNK_TILES - 1;
export const CHUNK_CELLS = CHUNK_TILES * CHUNK_TILES;

/** 32×32 cells, row by row. Never written to once it is part of a grid. */
export type Chunk = Uint8Array;
export type ChunkRow = readonly (Chunk | undefined)[];

/**
 * A sparse, immutable layer of cells. A chunk whose bytes are all zero is absent, and the cells of a
 * chunk that lie beyond the grid are zero. Edits share the rows and chunks that they did not touch, so
 * two versions compare by identity.
 */
export interface TileGrid {
  readonly kind: TileKind;
  readonly width: number;
  readonly height: number;
  readonly rows: readonly (ChunkRow | undefined)[];
}

export function emptyGrid(kind: TileKind, width: number, height: number): TileGrid {
  return { kind, width, height, rows: [] };
}

export function chunkBytes(kind: TileKind): number {
  return CHUNK_CELLS * CELL_LAYOUTS[kind].strideBytes;
}

export function indexInChunk(x: number, y: number): number {
  return ((y & CHUNK_MASK) << CHUNK_SHIFT) | (x & CHUNK_MASK);
}

export function containsTile(grid: { width: number; height: number }, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < grid.width && y < grid.height;
}

export const chunkRect = (chunkX: number, chunkY: number): Rect => ({
  x: chunkX * CHUNK_TILES,
  y: chunkY * CHUNK_TILES,
  width: CHUNK_TILES,
  height: CHUNK_TILES,
});

export function gridRect(grid: { width: number; height: number }): Rect {
  return { x: 0, y: 0, width: grid.width, height: grid.height };
}

/** Outside the grid every cell is empty. */
export function cellAt(grid: TileGrid, x: number, y: number): Cell {
  const chunk = grid.rows[y >> CHUNK_SHIFT]?.[x >> CHUNK_SHIFT];
  if (!chunk) return EMPTY_CELL;
  const layout = CELL_LAYOUTS[grid.kind];
  return decodeCell(layout, chunk, indexInChunk(x, y) * layout.strideBytes);
}

export function idAt(grid: TileGrid, x: number, y: number): number {
  const chunk = grid.rows[y >> CHUNK_SHIFT]?.[x >> CHUNK_SHIFT];
  if (!chunk) return 0;
  const { strideBytes, offsets } = CELL_LAYOUTS[grid.kind];
  return chunk[indexInChunk(x, y) * strideBytes + offsets.id];
}

export function forEachChunk(
  grid: TileGrid,
  visit: (chunk: Chunk, chunkX: number, chunkY: number) => void,
): void {
  grid.rows.forEach((row, chunkY) => row?.forEach((chunk, chunkX) => chunk && visit(chunk, chunkX, chunkY)));
}

/** Cuts a rectangle, which must lie within a grid, along the chunks. */
export function forEachChunkIn(
  rect: Rect,
  visit: (chunkX: number, chunkY: number, part: Rect) => void,
): void {
  const [right, bottom] = [rect.x + rect.width, rect.y + rect.height];
  for (let y = rect.y; y < bottom; y = (y | CHUNK_MASK) + 1) {
    const height = Math.min(bottom, (y | CHUNK_MASK) + 1) - y;
    for (let x = rect.x; x < right; x = (x | CHUNK_MASK) + 1) {
      const width = Math.min(right, (x | CHUNK_MASK) + 1) - x;
      visit(x >> CHUNK_SHIFT, y >> CHUNK_SHIFT, { x, y, width, height });
    }
  }
}

/** Visits the cells whose id is not 0, in row order. */
export function forEachTile(
  grid: TileGrid,
  visit: (cell: Cell, x: number, y: number) => void,
  within: Rect = gridRect(grid),
): void {
  const layout = CELL_LAYOUTS[grid.kind];
  const right = Math.min(grid.width, within.x + within.width);
  const bottom = Math.min(grid.height, within.y + within.height);
  for (let y = Math.max(0, within.y); y < bottom; y++) {
    const row = grid.rows[y >> CHUNK_SHIFT];
    if (!row) continue;
    for (let x = Math.max(0, within.x); x < right; x++) {
      const chunk = row[x >> CHUNK_SHIFT];
      if (!chunk) {
        x |= CHUNK_MASK;
        continue;
      }
      const at = indexInChunk(x, y) * layout.strideBytes;
      if (chunk[at + layout.offsets.id] !== 0) visit(decodeCell(layout, chunk, at), x, y);
    }
  }
}

export interface ChunkChange {
  readonly chunkX: number;
  readonly chunkY: number;
  readonly before: Chunk | undefined;
  readonly after: Chunk | undefined;
}

/** The chunks whose bytes differ. Costs time only for rows that are not shared. */
export function changedChunks(before: TileGrid | undefined, after: TileGrid | undefined): ChunkChange[] {
  const changes: ChunkChange[] = [];
  const rowCount = Math.max(before?.rows.length ?? 0, after?.rows.length ?? 0);
  for (let chunkY = 0; chunkY < rowCount; chunkY++) {
    const [oldRow, newRow] = [before?.rows[chunkY], after?.rows[chunkY]];
    if (oldRow === newRow) continue;
    const columnCount = Math.max(oldRow?.length ?? 0, newRow?.length ?? 0);
    for (let chunkX = 0; chunkX < columnCount; chunkX++) {
      const [oldChunk, newChunk] = [oldRow?.[chunkX], newRow?.[chunkX]];
      if (oldChunk === newChunk || (oldChunk && newChunk && sameBytes(oldChunk, newChunk))) continue;
      changes.push({ chunkX, chunkY, before: oldChunk, after: newChunk });
    }
  }
  return changes;
}

export function sameGrid(a: TileGrid, b: TileGrid): boolean {
  return (
    a.kind === b.kind && a.width === b.width && a.height === b.height && changedChunks(a, b).length === 0
  );
}
