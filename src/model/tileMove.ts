import type { Point, Rect } from './records.ts';
import {
  EMPTY_REGION,
  forEachRun,
  intersectRegions,
  rectBetween,
  rectRegion,
  regionOfRuns,
  shiftRegion,
  subtractRegion,
  unionRegions,
  type Region,
  type Run,
} from './region.ts';
import { gridRect } from './tileGrid.ts';
import type { Size } from './view.ts';

/** Where a layer's tiles go when it is resized, shifted or spliced. What no block takes, or `size` cuts off, is dropped. */
export interface TileMove {
  readonly size: Size;
  readonly blocks: readonly { readonly from: Rect; readonly by: Point }[];
}

/** The same tiles after the move. */
export function movedRegion(region: Region, { size, blocks }: TileMove): Region {
  const moved = blocks
    .map(({ from, by }) => shiftRegion(intersectRegions(region, rectRegion(from)), by))
    .reduce(unionRegions, EMPTY_REGION);
  return intersectRegions(moved, rectRegion(gridRect(size)));
}

/** Where a position goes, in units of which a tile has `unitsPerTile`. It goes with the nearest block. */
export function movedPoint(point: Point, { blocks }: Pick<TileMove, 'blocks'>, unitsPerTile: number): Point {
  const [x, y] = [point.x / unitsPerTile, point.y / unitsPerTile];
  const distance = ({ from }: TileMove['blocks'][number]): number =>
    Math.max(from.x - x, 0, Math.floor(x) + 1 - from.x - from.width) +
    Math.max(from.y - y, 0, Math.floor(y) + 1 - from.y - from.height);
  const nearest = blocks.reduce(
    (best, block) => (distance(block) < distance(best) ? block : best),
    blocks[0],
  );
  return nearest
    ? { x: point.x + nearest.by.x * unitsPerTile, y: point.y + nearest.by.y * unitsPerTile }
    : point;
}

/** Each corner goes with its tile, so lines that are inserted inside it stretch it. */
export function movedRect(rect: Rect, move: Pick<TileMove, 'blocks'>): Rect {
  const last = { x: rect.x + rect.width - 1, y: rect.y + rect.height - 1 };
  return rectBetween(movedPoint(rect, move, 1), movedPoint(last, move, 1));
}

/** The parts of a region that lay outside a layer of size `before` and that the moves take in, with how far each goes. */
export function regionsTakenIn(
  region: Region,
  before: Size,
  moves: readonly TileMove[],
): { region: Region; by: Point }[] {
  const { width, height } = moves.at(-1)?.size ?? before;
  const parts = new Map<string, { runs: Run[]; by: Point }>();
  const outside = subtractRegion(region, rectRegion(gridRect(before)));
  forEachRun(outside, (y, left, right) => {
    for (let x = left; x < right; x++) {
      const to = moves.reduce((point, move) => movedPoint(point, move, 1), { x, y });
      if (to.x < 0 || to.y < 0 || to.x >= width || to.y >= height) continue;
      const by = { x: to.x - x, y: to.y - y };
      const part = parts.get(`${by.x},${by.y}`) ?? { runs: [], by };
      parts.set(`${by.x},${by.y}`, part);
      part.runs.push([y, x, x + 1]);
    }
  });
  return Array.from(parts.values(), ({ runs, by }) => ({ region: regionOfRuns(runs), by }));
}

/** The blocks going back. */
export function reversedBlocks({ blocks }: Pick<TileMove, 'blocks'>): Pick<TileMove, 'blocks'> {
  return {
    blocks: blocks.map(({ from, by }) => ({
      from: { ...from, x: from.x + by.x, y: from.y + by.y },
      by: { x: -by.x, y: -by.y },
    })),
  };
}
