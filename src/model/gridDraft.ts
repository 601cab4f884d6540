import { isAllZero, sameBytes } from './bytes.ts';
import { CELL_LAYOUTS, encodeCell, type Cell, type CellLayout } from './cells.ts';
import type { Point, Rect } from './records.ts';
import {
  CHUNK_CELLS,
  CHUNK_SHIFT,
  CHUNK_TILES,
  cellAt,
  chunkBytes,
  containsTile,
  forEachChunkIn,
  gridRect,
  idAt,
  indexInChunk,
  type Chunk,
  type TileGrid,
} from './tileGrid.ts';
import { intersectRects } from './region.ts';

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
  /** Where a chunk was put in or taken out whole. */
  private readonly replaced: Point[] = [];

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

  /** Writes one cell from `left` up to `right`. */
  fillRun(y: number, left: number, right: number, cell: Cell): void {
    this.fillRects([{ x: left, y, width: right - left, height: 1 }], cell);
  }

  /** Writes one cell all over. The chunks that it covers whole become one and the same. */
  fillRects(rects: readonly Rect[], cell: Cell): void {
    const { strideBytes } = this.layout;
    const filled = new Uint8Array(chunkBytes(this.base.kind));
    encodeCell(this.layout, cell, filled, 0);
    for (let done = strideBytes; done < filled.length; done *= 2) filled.copyWithin(done, 0, done);
    const whole = isAllZero(filled) ? undefined : filled;
    for (const rect of rects) {
      const area = intersectRects(rect, gridRect(this.base));
      if (!area) continue;
      forEachChunkIn(area, (chunkX, chunkY, part) => {
        if (this.rows[chunkY]?.[chunkX] === whole) return;
        if (part.width * part.height === CHUNK_CELLS) return this.replaceChunk(chunkX, chunkY, whole);
        this.copyPart(whole, { x: 0, y: 0 }, part);
      });
    }
  }

  /** Copies a rectangle byte for byte from a grid with the same cell layout, clipped to both grids. */
  copyFrom(source: TileGrid, from: Rect, to: Point): void {
    const [shiftX, shiftY] = [to.x - from.x, to.y - from.y];
    const inSource = intersectRects(from, gridRect(source));
    const area = inSource && intersectRects(inSource, { ...gridRect(this.base), x: -shiftX, y: -shiftY });
    if (!area) return;
    const target = { ...area, x: area.x + shiftX, y: area.y + shiftY };
    this.erase(target);
    forEachChunkIn(area, (chunkX, chunkY, part) => {
      const chunk = source.rows[chunkY]?.[chunkX];
      if (!chunk) return;
      forEachChunkIn({ ...part, x: part.x + shiftX, y: part.y + shiftY }, (_x, _y, landing) =>
        this.copyPart(chunk, { x: landing.x - shiftX, y: landing.y - shiftY }, landing),
      );
    });
  }

  private erase(area: Rect): void {
    forEachChunkIn(area, (chunkX, chunkY, part) => {
      if (!this.rows[chunkY]?.[chunkX]) return;
      if (part.width * part.height === CHUNK_CELLS) this.replaceChunk(chunkX, chunkY, undefined);
      else this.copyPart(undefined, part, part);
    });
  }

  /** Both ends lie within one chunk each. */
  private copyPart(source: Chunk | undefined, from: Point, to: Rect): void {
    const { strideBytes } = this.layout;
    const [rowBytes, partBytes] = [CHUNK_TILES * strideBytes, to.width * strideBytes];
    const target = this.writableChunk(to.x >> CHUNK_SHIFT, to.y >> CHUNK_SHIFT);
    let readAt = indexInChunk(from.x, from.y) * strideBytes;
    let writeAt = indexInChunk(to.x, to.y) * strideBytes;
    // Rows of full width lie end to end.
    const count = to.width === CHUNK_TILES ? 1 : to.height;
    const length = (partBytes * to.height) / count;
    for (let row = 0; row < count; row++, readAt += rowBytes, writeAt += rowBytes) {
      if (source) target.set(source.subarray(readAt, readAt + length), writeAt);
      else target.fill(0, writeAt, writeAt + length);
    }
  }

  private replaceChunk(chunkX: number, chunkY: number, chunk: Chunk | undefined): void {
    const existing = this.rows[chunkY]?.[chunkX];
    if (existing) this.ownedChunks.delete(existing);
    this.writableRow(chunkY)[chunkX] = chunk;
    this.replaced.push({ x: chunkX, y: chunkY });
  }

  /** The finished grid, or the base itself if no byte changed. The draft must not be used afterwards. */
  finish(): TileGrid {
    let changed = false;
    for (const { x, y } of [...this.ownedChunks.values(), ...this.replaced]) {
      const [original, chunk] = [this.base.rows[y]?.[x], this.rows[y]?.[x]];
      const isSame = original && chunk && sameBytes(original, chunk);
      const kept = isSame ? original : chunk && isAllZero(chunk) ? undefined : chunk;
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
