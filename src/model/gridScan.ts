import { CELL_LAYOUTS, decodeCell, encodeCell, type Cell } from './cells.ts';
import { GridDraft } from './gridDraft.ts';
import { minus } from './points.ts';
import type { Point, Rect, TileKind } from './records.ts';
import { intersectRects, type Edges, type Region } from './region.ts';
import {
  CHUNK_MASK,
  CHUNK_SHIFT,
  CHUNK_TILES,
  emptyGrid,
  forEachChunk,
  gridRect,
  indexInChunk,
  type Chunk,
  type TileGrid,
} from './tileGrid.ts';
import type { Size } from './view.ts';
import { sameBytes, wordsOf } from './bytes.ts';

/** A function of the cell at a byte offset. It is worked out once for each different cell, since a layer has few. */
function perCellValue<Result>(
  kind: TileKind,
  of: (cell: Cell) => Result,
): (chunk: Chunk, at: number) => Result {
  const layout = CELL_LAYOUTS[kind];
  const { strideBytes } = layout;
  const known = new Map<number, { result: Result }>();
  let lastKey = 0;
  let last: { result: Result } | undefined;
  return (chunk, at) => {
    let key = chunk[at] | (chunk[at + 1] << 8);
    if (strideBytes > 2) key |= (chunk[at + 2] << 16) | (chunk[at + 3] << 24);
    if (strideBytes > 4) key += (chunk[at + 4] | (chunk[at + 5] << 8)) * 2 ** 32;
    if (last && key === lastKey) return last.result;
    last = known.get(key);
    if (!last) known.set(key, (last = { result: of(decodeCell(layout, chunk, at)) }));
    lastKey = key;
    return last.result;
  };
}

/** Where the tiles of a grid go: a flip or a turn, with the size that it leaves. */
export interface Placing extends Size {
  place(tile: Point): Point;
}

/** Calls back for the rows of a chunk that hold anything, which in most chunks are few. */
function forEachFilledRow(chunk: Chunk, visit: (row: number) => void): void {
  const words = wordsOf(chunk);
  const rowWords = chunk.length / CHUNK_TILES / 4;
  for (let row = 0; row < CHUNK_TILES; row++) {
    let bits = words ? 0 : 1;
    if (words) for (let at = row * rowWords; at < (row + 1) * rowWords; at++) bits |= words[at];
    if (bits !== 0) visit(row);
  }
}

/** A new grid of the tiles, each changed by its value alone. With `within`, only the chunks there are read. */
export function mapTiles(
  grid: TileGrid,
  change: (cell: Cell) => Cell,
  { placing, within = gridRect(grid) }: { placing?: Placing; within?: Rect } = {},
): TileGrid {
  const { width, height } = placing ?? grid;
  const place = (x: number, y: number): Point => placing?.place({ x, y }) ?? { x, y };
  const layout = CELL_LAYOUTS[grid.kind];
  const bytesFor = perCellValue(grid.kind, (cell) => {
    const bytes = new Uint8Array(layout.strideBytes);
    encodeCell(layout, change(cell), bytes, 0);
    return bytes;
  });
  const draft = new GridDraft(emptyGrid(grid.kind, width, height));
  const step = minus(place(1, 0), place(0, 0));
  const writeRow = (chunk: Chunk, row: number, start: Point): void => {
    const { strideBytes } = layout;
    const [idOffset, stepX, stepY] = [layout.offsets.id, step.x, step.y];
    let { x, y } = start;
    let target: Chunk | undefined;
    for (let column = 0; column < CHUNK_TILES; column++, x += stepX, y += stepY) {
      if (((x - stepX) ^ x) >> CHUNK_SHIFT || ((y - stepY) ^ y) >> CHUNK_SHIFT) target = undefined;
      const at = (row * CHUNK_TILES + column) * strideBytes;
      if (chunk[at + idOffset] === 0) continue;
      target ??= draft.writableChunk(x >> CHUNK_SHIFT, y >> CHUNK_SHIFT);
      const bytes = bytesFor(chunk, at);
      const writeAt = indexInChunk(x, y) * strideBytes;
      for (let byte = 0; byte < strideBytes; byte++) target[writeAt + byte] = bytes[byte];
    }
  };
  forEachChunk(grid, (chunk, chunkX, chunkY) => {
    const [x, y] = [chunkX * CHUNK_TILES, chunkY * CHUNK_TILES];
    if (intersectRects(within, { x, y, width: CHUNK_TILES, height: CHUNK_TILES }))
      forEachFilledRow(chunk, (row) => writeRow(chunk, row, place(x, y + row)));
  });
  return draft.finish();
}

/** For each row of a chunk, a bit for each cell. True or false if all are alike. */
type Masks = Int32Array | boolean;

function isUniform(chunk: Chunk, strideBytes: number): boolean {
  // Two cells are a whole number of words.
  const pairBytes = 2 * strideBytes;
  for (let at = 0; at < strideBytes; at++) if (chunk[at] !== chunk[at + strideBytes]) return false;
  return sameBytes(chunk.subarray(0, -pairBytes), chunk.subarray(pairBytes));
}

function chunkMasker(kind: TileKind, test: (cell: Cell) => boolean): (chunk: Chunk | undefined) => Masks {
  const { strideBytes } = CELL_LAYOUTS[kind];
  const passes = perCellValue(kind, test);
  const airPasses = passes(new Uint8Array(strideBytes), 0);
  const known = new Map<Chunk, Masks>();
  return (chunk) => {
    if (!chunk) return airPasses;
    let masks = known.get(chunk);
    if (masks !== undefined) return masks;
    const rows = new Int32Array(CHUNK_TILES).fill(-Number(airPasses));
    if (isUniform(chunk, strideBytes)) rows.fill(-Number(passes(chunk, 0)));
    else
      forEachFilledRow(chunk, (row) => {
        let bits = 0;
        for (let column = 0; column < CHUNK_TILES; column++)
          if (passes(chunk, (row * CHUNK_TILES + column) * strideBytes)) bits |= 1 << column;
        rows[row] = bits;
      });
    const isAlike = (rows[0] === 0 || rows[0] === -1) && rows.every((bits) => bits === rows[0]);
    masks = isAlike ? rows[0] !== 0 : rows;
    known.set(chunk, masks);
    return masks;
  };
}

/** Gives the cells of a row that pass the test. Reads only the rows of chunks that are asked for, each once. */
export function rowsWhere(
  grid: TileGrid,
  test: (cell: Cell) => boolean,
  within: Rect = gridRect(grid),
): (y: number) => Edges {
  const area = intersectRects(within, gridRect(grid));
  if (!area) return () => [];
  const right = area.x + area.width;
  const masksOf = chunkMasker(grid.kind, test);
  const bands: Edges[][] = [];
  const readBand = (chunkY: number): Edges[] => {
    const stretches: { left: number; masks: Masks }[] = [];
    for (let left = area.x & ~CHUNK_MASK; left < right; left += CHUNK_TILES) {
      const masks = masksOf(grid.rows[chunkY]?.[left >> CHUNK_SHIFT]);
      if (typeof masks !== 'boolean' || masks !== stretches.at(-1)?.masks) stretches.push({ left, masks });
    }
    const readRow = (row: number): Edges => {
      const edges: number[] = [];
      const addEdge = (x: number): void => {
        const clipped = Math.min(Math.max(x, area.x), right);
        if (edges.at(-1) === clipped) edges.pop();
        else edges.push(clipped);
      };
      for (const { left, masks } of stretches) {
        const bits = typeof masks === 'boolean' ? -Number(masks) : masks[row];
        for (let turns = bits ^ ((bits << 1) | (edges.length & 1)); turns !== 0; turns &= turns - 1)
          addEdge(left + 31 - Math.clz32(turns & -turns));
      }
      if (edges.length % 2 === 1) addEdge(right);
      return edges;
    };
    return stretches.every(({ masks }) => typeof masks === 'boolean')
      ? Array<Edges>(CHUNK_TILES).fill(readRow(0))
      : Array.from({ length: CHUNK_TILES }, (_, row) => readRow(row));
  };
  return (y) =>
    y < area.y || y >= area.y + area.height
      ? []
      : (bands[y >> CHUNK_SHIFT] ??= readBand(y >> CHUNK_SHIFT))[y & CHUNK_MASK];
}

/** The tiles that pass the test. Air never does. */
export function tilesWhere(
  grid: TileGrid,
  test: (cell: Cell) => boolean,
  within: Rect = gridRect(grid),
): Region {
  const rowAt = rowsWhere(grid, (cell) => cell.id !== 0 && test(cell), within);
  const region = new Map<number, Edges>();
  const area = intersectRects(within, gridRect(grid));
  if (!area) return region;
  const [first, last] = [area.x >> CHUNK_SHIFT, (area.x + area.width - 1) >> CHUNK_SHIFT];
  grid.rows.forEach((row, chunkY) => {
    if (!row?.slice(first, last + 1).some(Boolean)) return;
    for (let y = chunkY * CHUNK_TILES; y < (chunkY + 1) * CHUNK_TILES; y++) {
      const edges = rowAt(y);
      if (edges.length > 0) region.set(y, edges);
    }
  });
  return region;
}
