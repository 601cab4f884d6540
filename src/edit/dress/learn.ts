import { physicsGrid, type MapContent } from '../../model/document.ts';
import type { LayerId } from '../../model/ids.ts';
import type { Rect } from '../../model/records.ts';
import { forEachRun, grownRect, intersectRects, regionBounds, type Region } from '../../model/region.ts';
import { gridRect } from '../../model/tileGrid.ts';
import { gridLayers } from './gridLayers.ts';
import { kindsIn } from './kinds.ts';
import { layerOfWorn, outfitsIn, tileOfWorn } from './outfits.ts';
import { studyTiles } from './roles.ts';
import { findSeams } from './seams.ts';
import { BLOCK_SHIFT, CENTRE, HIDDEN, PATTERN_CELLS, type Style } from './style.ts';

export interface Lesson {
  /** Without it, all on the game's grid. */
  readonly layerIds?: readonly LayerId[];
  /** Only the design in here is learnt. */
  readonly from?: Region;
  readonly except?: Region;
}

/** A style takes 12 bytes a cell. The largest real maps have about a million. */
const MOST_CELLS = 2 ** 25;
/** An example is compared with a cell as far as this round it. */
export const SIGHT_TILES = 2;

export function learnStyle(map: MapContent, { layerIds: chosen, from, except }: Lesson = {}): Style {
  const game = physicsGrid(map, 'game');
  if (!game) throw new Error('This map has no game layer to learn from.');
  const bounds = from && regionBounds(from);
  const rect = intersectRects(gridRect(game), bounds ? grownRect(bounds, SIGHT_TILES) : gridRect(game));
  if (!rect) throw new Error('The part to learn from lies outside the map.');
  if (rect.width * rect.height > MOST_CELLS)
    throw new Error(`A style is learnt from at most ${MOST_CELLS} cells. Point at a part to learn from.`);
  const layerIds = gridLayers(map)
    .map(({ id }) => id)
    .filter((id) => chosen?.includes(id) ?? true);

  const { cells: kindCells, kinds } = kindsIn(map, rect);
  const { cells, worn } = outfitsIn(map, layerIds, rect);
  const outfits = from ? new Int32Array(cells.length).fill(HIDDEN) : cells;
  if (from) forEachSpan(from, rect, (start, end) => outfits.set(cells.subarray(start, end), start));
  if (except) forEachSpan(except, rect, (start, end) => outfits.fill(HIDDEN, start, end));
  const tiles = new Uint16Array(worn.length * layerIds.length);
  worn.forEach((outfit, id) =>
    outfit.forEach((each) => (tiles[id * layerIds.length + layerOfWorn(each)] = tileOfWorn(each))),
  );

  const index = indexByPattern(kindCells, outfits, rect);
  const examplesByKind = new Int32Array(kinds.length);
  for (let pattern = 0; pattern + 1 < index.firstExamples.length; pattern++)
    examplesByKind[index.patterns[pattern * PATTERN_CELLS + CENTRE]] +=
      index.firstExamples[pattern + 1] - index.firstExamples[pattern];
  const wornLayers = worn.map((outfit) => outfit.map(layerOfWorn));
  const indexed = { layerIds, rect, kinds, kindCells, examplesByKind, outfits, tiles, wornLayers, ...index };
  return { ...indexed, ...studyTiles(indexed), seams: findSeams(indexed) };
}

function forEachSpan(region: Region, rect: Rect, visit: (start: number, end: number) => void): void {
  forEachRun(region, (y, left, right) => {
    const span = intersectRects(rect, { x: left, y, width: right - left, height: 1 });
    const start = span && (span.y - rect.y) * rect.width + span.x - rect.x;
    if (span && start !== null) visit(start, start + span.width);
  });
}

/** Fills `pattern` for a cell. Beyond the edge, the border repeats as it does in the game. */
export function readPattern(
  kindCells: Int32Array,
  { width, height }: Rect,
  x: number,
  y: number,
  pattern: Int32Array,
): void {
  const [left, right] = [Math.max(x - 1, 0), Math.min(x + 1, width - 1)];
  for (let row = 0; row < 3; row++) {
    const start = Math.min(Math.max(y + row - 1, 0), height - 1) * width;
    pattern[row * 3] = kindCells[start + left];
    pattern[row * 3 + 1] = kindCells[start + x];
    pattern[row * 3 + 2] = kindCells[start + right];
  }
}

/** 53 bits, so that two of a map's few thousand patterns all but never share one. */
export function hashOfPattern(pattern: Int32Array): number {
  let [high, low] = [0, 0];
  for (let at = 0; at < PATTERN_CELLS; at++) {
    high = Math.imul(high ^ (high >>> 15) ^ pattern[at], 0x2c1b3c6d) + at;
    low = Math.imul(low + pattern[at] + 1, 0x01000193);
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

function forEachByBlock({ width, height }: Rect, visit: (x: number, y: number) => void): void {
  const side = 1 << BLOCK_SHIFT;
  for (let top = 0; top < height; top += side)
    for (let left = 0; left < width; left += side)
      for (let y = top; y < Math.min(top + side, height); y++)
        for (let x = left; x < Math.min(left + side, width); x++) visit(x, y);
}

function indexByPattern(
  kindCells: Int32Array,
  outfits: Int32Array,
  rect: Rect,
): Pick<Style, 'patterns' | 'firstExamples' | 'examples'> {
  const numbers = new Map<number, number>();
  const patterns: number[] = [];
  const counts: number[] = [];
  const patternCells = new Int32Array(outfits.length);
  const pattern = new Int32Array(PATTERN_CELLS);
  let [lastHash, number] = [-1, 0];
  for (let cell = 0; cell < outfits.length; cell++) {
    if (outfits[cell] === HIDDEN) continue;
    readPattern(kindCells, rect, cell % rect.width, Math.floor(cell / rect.width), pattern);
    const hash = hashOfPattern(pattern);
    if (hash !== lastHash) number = numbers.get((lastHash = hash)) ?? counts.length;
    if (number === counts.length) {
      numbers.set(hash, counts.push(0) - 1);
      patterns.push(...pattern);
    }
    counts[(patternCells[cell] = number)]++;
  }
  const firstExamples = new Int32Array(counts.length + 1);
  counts.forEach((count, at) => (firstExamples[at + 1] = firstExamples[at] + count));
  const examples = new Int32Array(firstExamples[counts.length]);
  const next = firstExamples.slice();
  forEachByBlock(rect, (x, y) => {
    const cell = y * rect.width + x;
    if (outfits[cell] !== HIDDEN) examples[next[patternCells[cell]]++] = cell;
  });
  return { patterns: Int32Array.from(patterns), firstExamples, examples };
}
