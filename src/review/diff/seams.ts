import { GridDraft } from '../../model/gridDraft.ts';
import { emptyGrid, type TileGrid } from '../../model/tileGrid.ts';
import { counted } from '../../model/words.ts';
import { readerOf } from './cells.ts';
import { outOfOrder } from './pairing.ts';

/** Lines that were inserted before line `at` of the first map, or deleted from there on if `count` is negative. */
export interface Seam {
  readonly at: number;
  readonly count: number;
}

export interface Seams {
  readonly rows: readonly Seam[];
  readonly columns: readonly Seam[];
}

export type GridPair = readonly [before: TileGrid, after: TileGrid];
type Axis = keyof Seams;
/** A line of the first map, and where it lies in the second. */
type LinePair = readonly [old: number, next: number];

export const NO_SEAMS: Seams = { rows: [], columns: [] };

const lineCount = (grid: TileGrid, axis: Axis): number => (axis === 'rows' ? grid.height : grid.width);
const growthOf = (seams: readonly Seam[]): number => seams.reduce((sum, { count }) => sum + count, 0);

function lineReader(grid: TileGrid, axis: Axis): (line: number, along: number) => number {
  const read = readerOf(grid);
  return axis === 'rows' ? (line, along) => read(along, line) : read;
}

/** The stretches of old lines that the seams leave, and how far each moves. */
function keptSpans(seams: readonly Seam[], lines: number): { start: number; length: number; by: number }[] {
  let [start, by] = [0, 0];
  return [...seams, { at: lines, count: 0 }].map(({ at, count }) => {
    const span = { start, length: Math.max(at - start, 0), by };
    [start, by] = [at - Math.min(count, 0), by + count];
    return span;
  });
}

const keptLines = (seams: readonly Seam[], lines: number): LinePair[] =>
  keptSpans(seams, lines).flatMap(({ start, length, by }) =>
    Array.from({ length }, (_, at): LinePair => [start + at, start + at + by]),
  );

/** A hash of each line at the given places. Without places it hashes the order of its tiles, which seams across it keep. */
function lineKeys(grid: TileGrid, axis: Axis, places: readonly number[] | undefined): number[] {
  const read = lineReader(grid, axis);
  const length = places?.length ?? lineCount(grid, axis === 'rows' ? 'columns' : 'rows');
  return Array.from({ length: lineCount(grid, axis) }, (_, line) => {
    let [hash, last] = [0, 0];
    for (let at = 0; at < length; at++) {
      const value = read(line, places ? places[at] : at);
      if (!places && (value === 0 || value === last)) continue;
      hash = Math.imul(hash ^ (hash >>> 15) ^ value, 0x9e3779b1) + 1;
      last = value;
    }
    return hash;
  });
}

/** Lines that each map has exactly once, and that kept their order. */
function anchorsOf(oldKeys: readonly number[], newKeys: readonly number[]): LinePair[] {
  const [olds, nexts] = [oldKeys, newKeys].map((keys) => {
    const lines = new Map<number, number>();
    keys.forEach((key, line) => lines.set(key, lines.has(key) ? -1 : line));
    return lines;
  });
  const origins = newKeys.map((key, line) => (nexts.get(key) === line ? (olds.get(key) ?? -1) : -1));
  const moved = outOfOrder(origins);
  return origins.flatMap((old, next): LinePair[] => (old < 0 || moved.has(next) ? [] : [[old, next]]));
}

/** The seam between two anchors, at the place that leaves the least difference. A tie goes to the map's edge. */
function seamBetween(from: LinePair, to: LinePair, distance: (lines: LinePair) => number): Seam[] {
  const count = to[1] - from[1] - (to[0] - from[0]);
  if (count === 0) return [];
  const between = Math.min(to[0] - from[0], to[1] - from[1]) - 1;
  let [best, least, cost] = [0, 0, 0];
  for (let step = 1; step <= between; step++) {
    const fromEnd = between + 1 - step;
    cost += distance([from[0] + step, from[1] + step]) - distance([to[0] - fromEnd, to[1] - fromEnd]);
    const staysAtEdge = from[0] < 0 && best === 0;
    if (cost < least || (cost === least && !staysAtEdge)) [best, least] = [step, cost];
  }
  return [{ at: from[0] + 1 + best, count }];
}

/** `across` pairs the lines of the other axis, if that is known yet. */
function seamsAlong(axis: Axis, pairs: readonly GridPair[], across?: readonly LinePair[]): Seam[] {
  const [before, after] = pairs[0];
  if (lineCount(before, axis) === lineCount(after, axis)) return [];
  const [oldKeys, newKeys] = pairs[0].map((grid, side) =>
    lineKeys(
      grid,
      axis,
      across?.map((lines) => lines[side]),
    ),
  );
  const readers = pairs.map((pair) => pair.map((grid) => lineReader(grid, axis)));
  const distance = ([old, next]: LinePair): number => {
    if (!across) return Number(oldKeys[old] !== newKeys[next]);
    let cells = 0;
    for (const [readOld, readNew] of readers)
      for (const place of across) if (readOld(old, place[0]) !== readNew(next, place[1])) cells++;
    return cells;
  };
  const anchors: LinePair[] = [[-1, -1], ...anchorsOf(oldKeys, newKeys), [oldKeys.length, newKeys.length]];
  return anchors.slice(1).flatMap((to, at) => seamBetween(anchors[at], to, distance));
}

/**
 * Where rows and columns were inserted into a map or deleted from it. The game layer's pair comes first, and the
 * others of its size settle what it leaves open. Lines at the edges alone are a resize, and give no seams.
 */
export function findSeams([game, ...others]: readonly GridPair[]): Seams {
  const [{ width, height }, after] = game;
  if (width === after.width && height === after.height) return NO_SEAMS;
  const isAsLarge = (grid: TileGrid, side: number): boolean =>
    grid.width === game[side].width && grid.height === game[side].height;
  const pairs = [game, ...others.filter((pair) => pair.every(isAsLarge))];
  const columns =
    width === after.width ? [] : seamsAlong('columns', pairs, keptLines(seamsAlong('rows', pairs), height));
  const rows = seamsAlong('rows', pairs, keptLines(columns, width));
  const isInside = (seams: readonly Seam[], lines: number): boolean =>
    seams.some(({ at, count }) => at > 0 && at - Math.min(count, 0) < lines);
  return isInside(rows, height) || isInside(columns, width) ? { rows, columns } : NO_SEAMS;
}

/** Those of the map's seams that lie in a layer, or null if they do not explain its new size. */
export function seamsWithin(seams: Seams, [before, after]: GridPair): Seams | null {
  const along = (axis: Axis): Seam[] | null => {
    const [lines, growth] = [lineCount(before, axis), lineCount(after, axis) - lineCount(before, axis)];
    if (growth === 0) return [];
    const own = seams[axis]
      .filter(({ at }) => at <= lines)
      .map(({ at, count }) => ({ at, count: Math.max(count, at - lines) }))
      .filter(({ count }) => count !== 0);
    return growthOf(own) === growth ? own : null;
  };
  const [rows, columns] = [along('rows'), along('columns')];
  return rows && columns && rows.length + columns.length > 0 ? { rows, columns } : null;
}

const lastSpliced = new WeakMap<TileGrid, { key: string; result: TileGrid }>();

/** The grid with blank lines at the seams. The same seams give the same object, so what was worked out from it holds. */
export function spliced(grid: TileGrid, seams: Seams): TileGrid {
  const [last, key] = [lastSpliced.get(grid), JSON.stringify(seams)];
  if (last?.key === key) return last.result;
  const draft = new GridDraft(
    emptyGrid(grid.kind, grid.width + growthOf(seams.columns), grid.height + growthOf(seams.rows)),
  );
  for (const rows of keptSpans(seams.rows, grid.height))
    for (const columns of keptSpans(seams.columns, grid.width)) {
      const from = { x: columns.start, y: rows.start, width: columns.length, height: rows.length };
      draft.copyFrom(grid, from, { x: from.x + columns.by, y: from.y + rows.by });
    }
  const result = draft.finish();
  lastSpliced.set(grid, { key, result });
  return result;
}

export function describeSeams({ rows, columns }: Seams): string[] {
  const describe = (noun: string, { at, count }: Seam): string =>
    `${counted(Math.abs(count), noun)} ${count > 0 ? 'inserted' : 'deleted'} at ${at}`;
  return [...rows.map((seam) => describe('row', seam)), ...columns.map((seam) => describe('column', seam))];
}
