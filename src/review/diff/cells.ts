import { cached } from '../../model/cached.ts';
import { CELL_LAYOUTS, TileFlag } from '../../model/cells.ts';
import type { Point } from '../../model/records.ts';
import { regionArea, regionOfRuns, type Region, type Run } from '../../model/region.ts';
import {
  CHUNK_MASK,
  CHUNK_SHIFT,
  CHUNK_TILES,
  changedChunks,
  forEachChunk,
  type TileGrid,
} from '../../model/tileGrid.ts';

const UNMOVED: Point = { x: 0, y: 0 };
const VOTED_SHIFTS = 2;
/** Moving fewer tiles than this within a layer is an edit, not a shift of the layer. */
const FEWEST_SHIFTED_TILES = 16;

/** A cell as one number, less what only serves storage: padding, run lengths and the opaque hint. */
export function readerOf({ kind, rows }: TileGrid): (x: number, y: number) => number {
  const { strideBytes } = CELL_LAYOUTS[kind];
  const isPlain = kind === 'design' || kind === 'game' || kind === 'front';
  return (x, y) => {
    const chunk = x < 0 || y < 0 ? undefined : rows[y >> CHUNK_SHIFT]?.[x >> CHUNK_SHIFT];
    if (!chunk) return 0;
    const at = (((y & CHUNK_MASK) << CHUNK_SHIFT) | (x & CHUNK_MASK)) * strideBytes;
    if (isPlain) return chunk[at] && chunk[at] | ((chunk[at + 1] & ~TileFlag.opaque) << 8);
    const low = chunk[at] | (chunk[at + 1] << 8);
    if (strideBytes === 2) return low;
    const high = kind === 'switch' ? chunk[at + 3] : chunk[at + 4] | (chunk[at + 5] << 8);
    return (low | (chunk[at + 2] << 16)) + high * 2 ** 24;
  };
}

/** In the coordinates of `after`. Tiles that were cut off lie outside it. It gives up soon after `enough` cells. */
export function changedCells(
  before: TileGrid,
  after: TileGrid,
  shift: Point = UNMOVED,
  enough = Infinity,
): Region {
  const chunks = new Map<string, Point>();
  const visit = (x: number, y: number): unknown => chunks.set(`${x},${y}`, { x, y });
  if (shift.x === 0 && shift.y === 0) {
    for (const { chunkX, chunkY } of changedChunks(before, after)) visit(chunkX, chunkY);
  } else {
    forEachChunk(after, (_, chunkX, chunkY) => visit(chunkX, chunkY));
    forEachChunk(before, (_, chunkX, chunkY) => {
      for (const x of [shift.x, shift.x + CHUNK_MASK])
        for (const y of [shift.y, shift.y + CHUNK_MASK])
          visit(chunkX + (x >> CHUNK_SHIFT), chunkY + (y >> CHUNK_SHIFT));
    });
  }
  const [old, next] = [readerOf(before), readerOf(after)];
  const runs: Run[] = [];
  let count = 0;
  for (const chunk of chunks.values()) {
    if (count > enough) break;
    const [left, top] = [chunk.x * CHUNK_TILES, chunk.y * CHUNK_TILES];
    for (let y = top; y < top + CHUNK_TILES; y++) {
      for (let x = left; x < left + CHUNK_TILES; x++) {
        const start = x;
        while (x < left + CHUNK_TILES && next(x, y) !== old(x - shift.x, y - shift.y)) x++;
        if (x > start) runs.push([y, start, x]);
        count += x - start;
      }
    }
  }
  return regionOfRuns(runs);
}

interface Survey {
  readonly tileCount: number;
  /** Hashes of what surrounds each top-left corner of a shape, with the place, or null for a repeated one. */
  readonly landmarks: ReadonlyMap<number, Point | null>;
  /** The leftmost column and the top row that hold a tile. */
  readonly origin: Point;
}

export const surveyOf = cached((grid: TileGrid): Survey => {
  const read = readerOf(grid);
  const landmarks = new Map<number, Point | null>();
  let [tileCount, left, top] = [0, grid.width, grid.height];
  forEachChunk(grid, (_, chunkX, chunkY) => {
    for (let y = chunkY * CHUNK_TILES; y < (chunkY + 1) * CHUNK_TILES; y++) {
      for (let x = chunkX * CHUNK_TILES; x < (chunkX + 1) * CHUNK_TILES; x++) {
        const value = read(x, y);
        if (value === 0) continue;
        tileCount++;
        if (x < left) left = x;
        if (y < top) top = y;
        if (value === read(x - 1, y) || value === read(x, y - 1)) continue;
        let hash = 0;
        for (let at = 0; at < 16; at++)
          hash = Math.imul(hash ^ (hash >>> 15) ^ read(x + (at & 3), y + (at >> 2)), 0x9e3779b1) + 1;
        landmarks.set(hash, landmarks.has(hash) ? null : { x, y });
      }
    }
  });
  return { tileCount, landmarks, origin: { x: left, y: top } };
});

function likelyShifts(before: TileGrid, after: TileGrid): Point[] {
  const [old, next] = [surveyOf(before), surveyOf(after)];
  const votes = new Map<string, Point & { count: number }>();
  for (const [hash, to] of next.landmarks) {
    const from = old.landmarks.get(hash);
    if (!from || !to) continue;
    const [x, y] = [to.x - from.x, to.y - from.y];
    votes.set(`${x},${y}`, { x, y, count: (votes.get(`${x},${y}`)?.count ?? 0) + 1 });
  }
  const [wider, taller] = [after.width - before.width, after.height - before.height];
  const shifts = [
    ...[...votes.values()].sort((a, b) => b.count - a.count).slice(0, VOTED_SHIFTS),
    { x: next.origin.x - old.origin.x, y: next.origin.y - old.origin.y },
    { x: wider, y: taller },
    { x: wider, y: 0 },
    { x: 0, y: taller },
  ].filter(({ x, y }) => x !== 0 || y !== 0);
  return [...new Map(shifts.map(({ x, y }) => [`${x},${y}`, { x, y }])).values()];
}

export interface CellChanges {
  readonly cells: Region;
  readonly shiftTiles?: Point;
}

function alignedChanges(before: TileGrid, after: TileGrid): CellChanges {
  const isResized = before.width !== after.width || before.height !== after.height;
  const few = changedCells(before, after, UNMOVED, FEWEST_SHIFTED_TILES);
  if (few.size === 0 || (!isResized && regionArea(few) < FEWEST_SHIFTED_TILES)) return { cells: few };
  let best: CellChanges | undefined;
  let fewest = Infinity;
  if (isResized || surveyOf(before).tileCount >= FEWEST_SHIFTED_TILES) {
    for (const shiftTiles of likelyShifts(before, after)) {
      if (fewest === 0) break;
      const cells = changedCells(before, after, shiftTiles, fewest);
      if (regionArea(cells) < fewest) [best, fewest] = [{ cells, shiftTiles }, regionArea(cells)];
    }
  }
  // Within the same size, a shift has to explain at least half of the changes to be believed.
  const allowance = isResized ? fewest : 2 * fewest;
  const cells = changedCells(before, after, UNMOVED, allowance);
  return best && regionArea(cells) > allowance ? best : { cells };
}

const changesFrom = cached((before: TileGrid) => cached((after: TileGrid) => alignedChanges(before, after)));

/** The cells that differ once the grids are laid over each other in the way that fits best. */
export function diffCells(before: TileGrid, after: TileGrid): CellChanges {
  return changesFrom(before)(after);
}
