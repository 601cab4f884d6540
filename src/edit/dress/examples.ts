import { isWall } from './kinds.ts';
import { hashOfPattern } from './learn.ts';
import { BLOCK_SHIFT, CENTRE, PATTERN_CELLS, blockOf, type Style } from './style.ts';
import { WEIGHTS } from './weights.ts';

/** The map's patterns that have a wanted one's kind in the middle and are most like it, the best first. */
export interface Likeness {
  readonly patterns: readonly number[];
  readonly isExact: boolean;
  /** Whether any of them has the same outline. */
  readonly hasOutline: boolean;
  /** It faces air, and is of a kind that the map draws. Walls that the author left unseen are then no examples. */
  readonly mustShow: boolean;
}

const SIDES = [1, 3, 5, 7];
/** Each with the two sides that it lies between. */
// prettier-ignore
const CORNERS = [[0, 1, 3], [2, 1, 5], [6, 3, 7], [8, 5, 7]];
/** The sides first, so that a poor pattern is given up early. */
const AROUND = [...SIDES, 0, 2, 6, 8];
const SIDE_WEIGHT = 2;
const MOSTLY = 0.5;

/** Finds the cells of a style that may show how to draw another. */
export class Examples {
  private readonly style: Style;
  private readonly walls: readonly boolean[];
  private readonly likenesses = new Map<number, Likeness>();

  constructor(style: Style) {
    this.style = style;
    this.walls = style.kinds.map(isWall);
  }

  likenessOf(wanted: Int32Array): Likeness {
    const hash = hashOfPattern(wanted);
    let likeness = this.likenesses.get(hash);
    if (!likeness) this.likenesses.set(hash, (likeness = this.search(wanted)));
    return likeness;
  }

  /** Adds about `wanted` cells with the pattern, from as near to a cell of the style's rectangle as there are any. */
  addNear(pattern: number, x: number, y: number, wanted: number, found: number[]): void {
    const { firstExamples, examples, rect } = this.style;
    const [first, end] = [firstExamples[pattern], firstExamples[pattern + 1]];
    let spans = [[first, end]];
    for (
      let reach = 1;
      end - first > wanted && reach << BLOCK_SHIFT < 2 * Math.max(rect.width, rect.height);
      reach *= 2
    ) {
      const near = this.spansWithin(reach, x, y, first, end);
      if (countOf(near) * 2 < wanted) continue;
      spans = near;
      break;
    }
    const step = Math.max(countOf(spans) / wanted, 1);
    // Each cell takes other ones of many, so that the variants of a fill do not repeat in step.
    let at = step * fractionOf(x, y);
    for (const [start, stop] of spans) {
      for (; start + at < stop; at += step) found.push(examples[start + Math.floor(at)]);
      at -= stop - start;
    }
  }

  private spansWithin(reachBlocks: number, x: number, y: number, first: number, end: number): number[][] {
    const { width, height } = this.style.rect;
    const [lastColumn, lastRow] = [width >> BLOCK_SHIFT, height >> BLOCK_SHIFT];
    const column = Math.min(Math.max(x >> BLOCK_SHIFT, 0), lastColumn);
    const middleRow = Math.min(Math.max(y >> BLOCK_SHIFT, 0), lastRow);
    const spans: number[][] = [];
    for (
      let row = Math.max(middleRow - reachBlocks, 0);
      row <= Math.min(middleRow + reachBlocks, lastRow);
      row++
    ) {
      const rowStart = row * (lastColumn + 1);
      const start = this.firstFrom(rowStart + Math.max(column - reachBlocks, 0), first, end);
      spans.push([
        start,
        this.firstFrom(rowStart + Math.min(column + reachBlocks, lastColumn) + 1, start, end),
      ]);
    }
    return spans;
  }

  private firstFrom(block: number, first: number, end: number): number {
    const { examples, rect } = this.style;
    let [low, high] = [first, end];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (blockOf(examples[middle], rect.width) < block) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  private search(wanted: Int32Array): Likeness {
    const { patterns, shownByKind, shownByPattern } = this.style;
    const facesAir = wanted[CENTRE] !== 0 && SIDES.some((side) => wanted[side] === 0);
    const mustShow = facesAir && shownByKind[wanted[CENTRE]] >= MOSTLY;
    const best: { pattern: number; distance: number }[] = [];
    for (let start = 0; start < patterns.length; start += PATTERN_CELLS) {
      if (patterns[start + CENTRE] !== wanted[CENTRE]) continue;
      if (mustShow && shownByPattern[start / PATTERN_CELLS] < MOSTLY) continue;
      const limit = best[WEIGHTS.patterns - 1]?.distance ?? Infinity;
      const distance = this.distance(wanted, start, limit);
      if (distance >= limit) continue;
      best.push({ pattern: start / PATTERN_CELLS, distance });
      best.sort((a, b) => a.distance - b.distance).splice(WEIGHTS.patterns);
    }
    const outline = outlineOf(wanted);
    const sameOutline = ({ pattern }: { pattern: number }): boolean =>
      outlineOf(patterns.subarray(pattern * PATTERN_CELLS)) === outline;
    return {
      patterns: best.map(({ pattern }) => pattern),
      isExact: best[0]?.distance === 0,
      hasOutline: best.some(sameOutline),
      mustShow,
    };
  }

  /** Shapes count for more than kinds: a wall's corner is the same whether air or freeze lies round it. */
  private distance(wanted: Int32Array, start: number, limit: number): number {
    const { patterns } = this.style;
    let distance = 0;
    for (let step = 0; step < AROUND.length && distance < limit; step++) {
      const at = AROUND[step];
      const [ours, theirs] = [wanted[at], patterns[start + at]];
      if (ours === theirs) continue;
      const outline = (ours === wanted[CENTRE]) === (theirs === wanted[CENTRE]) ? 0 : 1;
      const wall = this.walls[ours] === this.walls[theirs] ? 0 : WEIGHTS.wallShape;
      distance += (step < SIDES.length ? SIDE_WEIGHT : 1) * (WEIGHTS.otherShape + outline + wall);
    }
    return distance;
  }
}

/** The sides at which a kind ends, and its inner corners. Air has no outline of its own. */
function outlineOf(pattern: Int32Array): string {
  const ends = (at: number): boolean => pattern[CENTRE] !== 0 && pattern[at] !== pattern[CENTRE];
  const innerCorners = CORNERS.map(([corner, ...sides]) => ends(corner) && !sides.some(ends));
  return [...SIDES.map(ends), ...innerCorners].join();
}

const countOf = (spans: readonly number[][]): number =>
  spans.reduce((sum, [start, end]) => sum + end - start, 0);

/** From 0 to 1, and always the same for one cell. */
function fractionOf(x: number, y: number): number {
  const mixed = Math.imul(Math.imul(x, 0x27d4eb2f) ^ Math.imul(y + 1, 0x165667b1), 0x2c1b3c6d);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x297a2d39) >>> 8) / 2 ** 24;
}
