import type { Point, Rect } from './records.ts';
import type { Steps } from './steps.ts';

/** Sorted x positions at which a row alternately enters and leaves the region. */
export type Edges = readonly number[];

/** Any set of tiles, held as runs so that selecting a whole huge layer costs a few kilobytes. */
export type Region = ReadonlyMap<number, Edges>;

export const EMPTY_REGION: Region = new Map();

/** The smallest rectangle of tiles that holds both tiles. */
export function rectBetween(a: Point, b: Point): Rect {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return { x, y, width: Math.abs(a.x - b.x) + 1, height: Math.abs(a.y - b.y) + 1 };
}

export const rectOfTile = ({ x, y }: Point): Rect => ({ x, y, width: 1, height: 1 });

export function intersectRects(a: Rect, b: Rect): Rect | null {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : null;
}

export function rectAround(a: Rect, b: Rect): Rect {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  const width = Math.max(a.x + a.width, b.x + b.width) - x;
  return { x, y, width, height: Math.max(a.y + a.height, b.y + b.height) - y };
}

export const grownRect = ({ x, y, width, height }: Rect, margin: number): Rect => ({
  x: x - margin,
  y: y - margin,
  width: width + 2 * margin,
  height: height + 2 * margin,
});

export const rectAroundAll = (rects: readonly Rect[]): Rect | null =>
  rects.length > 0 ? rects.reduce(rectAround) : null;

/** The parts of `whole` that lie outside `hole`. */
export function rectsOutside(hole: Rect, whole: Rect): Rect[] {
  const inner = intersectRects(hole, whole);
  if (!inner) return [whole];
  const [right, bottom] = [inner.x + inner.width, inner.y + inner.height];
  return [
    { ...whole, height: inner.y - whole.y },
    { ...inner, x: whole.x, width: inner.x - whole.x },
    { ...inner, x: right, width: whole.x + whole.width - right },
    { ...whole, y: bottom, height: whole.y + whole.height - bottom },
  ].filter(({ width, height }) => width > 0 && height > 0);
}

export function rectRegion(rect: Rect | null): Region {
  if (!rect || rect.width <= 0) return EMPTY_REGION;
  const edges = [rect.x, rect.x + rect.width];
  const rows = new Map<number, Edges>();
  for (let y = rect.y; y < rect.y + rect.height; y++) rows.set(y, edges);
  return rows;
}

/** A row, its first x and the x after its last. */
export type Run = readonly [y: number, left: number, right: number];

/** Runs may overlap and come in any order. */
export function regionOfRuns(runs: readonly Run[]): Region {
  const byRow = new Map<number, Run[]>();
  for (const run of runs) {
    if (run[2] > run[1] && !byRow.get(run[0])?.push(run)) byRow.set(run[0], [run]);
  }
  const rows = new Map<number, number[]>();
  for (const [y, row] of [...byRow].sort((a, b) => a[0] - b[0])) {
    const edges: number[] = [];
    for (const run of row.sort((a, b) => a[1] - b[1])) {
      if (edges.length === 0 || run[1] > edges[edges.length - 1]) edges.push(run[1], run[2]);
      else edges[edges.length - 1] = Math.max(edges[edges.length - 1], run[2]);
    }
    rows.set(y, edges);
  }
  return rows;
}

/** Rectangles that cover the region once. Equal rows join, so that bulk work can go by whole chunks. */
export function rectsOf(region: Region): Rect[] {
  const rects: { x: number; y: number; width: number; height: number }[] = [];
  let [above, aboveY] = [[] as Edges, NaN];
  for (const [y, edges] of region) {
    const repeats =
      y === aboveY + 1 && edges.length === above.length && edges.every((x, at) => x === above[at]);
    for (let at = 0; at < edges.length; at += 2) {
      if (repeats) rects[rects.length - 1 - at / 2].height++;
      else rects.push({ x: edges[at], y, width: edges[at + 1] - edges[at], height: 1 });
    }
    above = edges;
    aboveY = y;
  }
  return rects;
}

/** Fewer rectangles than `rectsOf`, since each run joins its like in the row above. It stops one past `most`. */
export function fewRectsOf(region: Region, most = Infinity): Rect[] {
  const rects: { x: number; y: number; width: number; height: number }[] = [];
  const lowestByX = new Map<number, (typeof rects)[number]>();
  for (const [y, edges] of [...region].sort(([a], [b]) => a - b)) {
    for (let at = 0; at < edges.length; at += 2) {
      const [x, width] = [edges[at], edges[at + 1] - edges[at]];
      const above = lowestByX.get(x);
      if (above?.width === width && above.y + above.height === y) above.height++;
      else if (rects.push({ x, y, width, height: 1 }) > most) return rects;
      else lowestByX.set(x, rects[rects.length - 1]);
    }
  }
  return rects;
}

export function forEachRun(region: Region, visit: (y: number, left: number, right: number) => void): void {
  for (const [y, edges] of region)
    for (let at = 0; at < edges.length; at += 2) visit(y, edges[at], edges[at + 1]);
}

export function forEachPosition(region: Region, visit: (x: number, y: number) => void): void {
  forEachRun(region, (y, left, right) => {
    for (let x = left; x < right; x++) visit(x, y);
  });
}

/** The same as work that can pause after each row. */
export function* rowByRow(region: Region, visit: (x: number, y: number) => void): Steps {
  let rowCount = 0;
  for (const [y, edges] of region) {
    for (let at = 0; at < edges.length; at += 2) for (let x = edges[at]; x < edges[at + 1]; x++) visit(x, y);
    yield ++rowCount / region.size;
  }
}

export function regionContains(region: Region, { x, y }: Point): boolean {
  return (region.get(y)?.findIndex((edge) => edge > x) ?? 0) % 2 === 1;
}

export function regionArea(region: Region): number {
  let tiles = 0;
  forEachRun(region, (_, left, right) => (tiles += right - left));
  return tiles;
}

export function regionBounds(region: Region): Rect | null {
  if (region.size === 0) return null;
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [y, edges] of region) {
    left = Math.min(left, edges[0]);
    right = Math.max(right, edges[edges.length - 1]);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y + 1);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export function shiftRegion(region: Region, by: Point): Region {
  return new Map([...region].map(([y, edges]) => [y + by.y, edges.map((x) => x + by.x)]));
}

export function combineEdges(a: Edges, b: Edges, keep: (inA: boolean, inB: boolean) => boolean): number[] {
  const edges: number[] = [];
  for (let nextA = 0, nextB = 0; nextA < a.length || nextB < b.length;) {
    const x = Math.min(a[nextA] ?? Infinity, b[nextB] ?? Infinity);
    if (a[nextA] === x) nextA++;
    if (b[nextB] === x) nextB++;
    if (keep(nextA % 2 === 1, nextB % 2 === 1) !== (edges.length % 2 === 1)) edges.push(x);
  }
  return edges;
}

function combine(a: Region, b: Region, keep: (inA: boolean, inB: boolean) => boolean): Region {
  const rows = new Map<number, Edges>();
  for (const y of [...new Set([...a.keys(), ...b.keys()])].sort((first, second) => first - second)) {
    const edges = combineEdges(a.get(y) ?? [], b.get(y) ?? [], keep);
    if (edges.length > 0) rows.set(y, edges);
  }
  return rows;
}

export const unionRegions = (a: Region, b: Region): Region => combine(a, b, (inA, inB) => inA || inB);
export const subtractRegion = (a: Region, b: Region): Region => combine(a, b, (inA, inB) => inA && !inB);
export const intersectRegions = (a: Region, b: Region): Region => combine(a, b, (inA, inB) => inA && inB);

export function regionOfRects(rects: readonly (Rect | null)[]): Region {
  const runs: Run[] = [];
  for (const rect of rects) forEachRun(rectRegion(rect), (y, left, right) => runs.push([y, left, right]));
  return regionOfRuns(runs);
}
