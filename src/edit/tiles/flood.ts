import { TileId } from '../../model/catalogue.ts';
import { CELL_LAYOUTS } from '../../model/cells.ts';
import { rowsWhere } from '../../model/gridScan.ts';
import type { Point } from '../../model/records.ts';
import { EMPTY_REGION, combineEdges, type Edges, type Region } from '../../model/region.ts';
import { cellAt, containsTile, type TileGrid } from '../../model/tileGrid.ts';
import { isWall, wholeIdAt } from './hookthrough.ts';

/** Flags are left out: a wall of turned tiles, or air with stray flags, is still one area. */
function rowsLike(grid: TileGrid, start: Point, front: TileGrid | undefined): (y: number) => Edges {
  const wanted = cellAt(grid, start.x, start.y);
  if (grid.kind === 'game' && front && isWall(wanted.id)) {
    const wholeId = wholeIdAt(grid, front, start.x, start.y);
    const [same, walls] = [
      rowsWhere(grid, ({ id }) => id === wholeId),
      rowsWhere(grid, ({ id }) => isWall(id)),
    ];
    const halves = rowsWhere(front, ({ id }) => id === TileId.hookthrough);
    if (wholeId !== TileId.hookthrough)
      return (y) => combineEdges(same(y), halves(y), (isSame, isHalf) => isSame && !isHalf);
    return (y) =>
      combineEdges(
        same(y),
        combineEdges(walls(y), halves(y), (inWall, isHalf) => inWall && isHalf),
        (isSame, isWhole) => isSame || isWhole,
      );
  }
  const hasValues = wanted.id !== 0 && CELL_LAYOUTS[grid.kind].offsets.id !== 0;
  const fields = hasValues
    ? (['id', 'number', 'delay', 'force', 'maxSpeed', 'angle'] as const)
    : (['id'] as const);
  return rowsWhere(grid, (cell) => fields.every((field) => cell[field] === wanted[field]));
}

/** The index of the left edge of the first run that ends beyond `x`. */
function firstRunBeyond(edges: Edges, x: number): number {
  let [low, high] = [0, edges.length / 2];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (edges[2 * middle + 1] > x) high = middle;
    else low = middle + 1;
  }
  return 2 * low;
}

/**
 * The cells that hold the same tile as `start` and are joined to it by their sides.
 * With `front`, the walls of the game layer end where hookthroughs begin.
 */
export function connectedRegion(grid: TileGrid, start: Point, front?: TileGrid): Region {
  if (!containsTile(grid, start.x, start.y)) return EMPTY_REGION;
  const readRow = rowsLike(grid, start, front);
  const rows = Array<Edges | undefined>(grid.height);
  const rowAt = (y: number): Edges => (y < 0 || y >= grid.height ? [] : (rows[y] ??= readRow(y)));
  const taken = Array<boolean[] | undefined>(grid.height);
  /** A row, its first x and the x after its last, end to end. */
  const runs: number[] = [];
  const takeRunsAlong = (y: number, left: number, right: number): void => {
    const edges = rowAt(y);
    for (let at = firstRunBeyond(edges, left); at < edges.length && edges[at] < right; at += 2) {
      const isTaken = (taken[y] ??= []);
      if (!isTaken[at / 2]) runs.push(y, edges[at], edges[at + 1]);
      isTaken[at / 2] = true;
    }
  };
  takeRunsAlong(start.y, start.x, start.x + 1);
  for (let at = 0; at < runs.length; at += 3) {
    takeRunsAlong(runs[at] - 1, runs[at + 1], runs[at + 2]);
    takeRunsAlong(runs[at] + 1, runs[at + 1], runs[at + 2]);
  }
  const region = new Map<number, Edges>();
  taken.forEach((isTaken, y) =>
    region.set(
      y,
      rowAt(y).filter((_, at) => isTaken?.[at >> 1]),
    ),
  );
  return region;
}
