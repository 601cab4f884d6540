import type { Point, Rect } from './records.ts';

/** Sorted x positions at which a row alternately enters and leaves the region. */
type Edges = readonly number[];

/** Any set of tiles, held as runs so that selecting a whole huge layer costs a few kilobytes. */
export type Region = ReadonlyMap<number, Edges>;

export const EMPTY_REGION: Region = new Map();

/** The smallest rectangle of tiles that holds both tiles. */
export function rectBetween(a: Point, b: Point): Rect {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return { x, y, width: Math.abs(a.x - b.x) + 1, height: Math.abs(a.y - b.y) + 1 };
}

export function intersectRects(a: Rect, b: Rect): Rect | null {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : null;
}

export function rectRegion(rect: Rect | null): Region {
  if (!rect || rect.width <= 0) return EMPTY_REGION;
  const edges = [rect.x, rect.x + rect.width];
  return new Map(Array.from({ length: rect.height }, (_, row) => [rect.y + row, edges]));
}

/** A row, its first x and the x after its last. */
export type Run = readonly [y: number, left: number, right: number];

/** Runs may overlap and come in any order. */
export function regionOfRuns(runs: readonly Run[]): Region {
  const rows = new Map<number, number[]>();
  for (const [y, left, right] of [...runs].sort((a, b) => a[0] - b[0] || a[1] - b[1])) {
    if (right <= left) continue;
    const edges = rows.get(y);
    if (!edges) rows.set(y, [left, right]);
    else if (left > edges[edges.length - 1]) edges.push(left, right);
    else edges[edges.length - 1] = Math.max(edges[edges.length - 1], right);
  }
  return rows;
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
    [left, right] = [Math.min(left, edges[0]), Math.max(right, edges[edges.length - 1])];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y + 1)];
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
