import { effectiveGroup, gridOf, groupsInOrder, type MapContent } from '../../model/document.ts';
import type { LayerId } from '../../model/ids.ts';
import { clamp } from '../../model/numbers.ts';
import { minus, plus } from '../../model/points.ts';
import { WORLD_PER_TILE, type Group, type Point, type Rect } from '../../model/records.ts';
import { containsTile, forEachTile, gridRect, idAt, type TileGrid } from '../../model/tileGrid.ts';
import { GAME_PLACEMENT } from '../../model/view.ts';
import { counted } from '../../model/words.ts';
import { groupShift, sameParallax } from '../tiles/groupShift.ts';
import type { Transaction } from '../transaction.ts';
import { SIDE, changeContent, spliceMap, type Axis } from './wholeMap.ts';

/** In the game layer's tiles. */
export interface Stretch {
  readonly axis: Axis;
  /** The column (x) or row (y) that is repeated. */
  readonly seam: number;
  /** How many lines are gained. A negative count takes out the seam and the lines behind it. */
  readonly count: number;
}

export interface PartStretch extends Stretch {
  readonly part: Rect;
  /** The side of the seam that moves: 1 is right or below. */
  readonly side: 1 | -1;
}

const lineOf = (area: Rect, axis: Axis, at: number): Rect => ({ ...area, [axis]: at, [SIDE[axis]]: 1 });

const tileLayersOf = (map: MapContent, group: Group): LayerId[] =>
  group.layerIds.filter((id) => map.grids.has(id));

/** Inserts or deletes lines through the whole map. New ones are copies of the seam. */
export function stretchMap(transaction: Transaction, { axis, seam, count }: Stretch): void {
  spliceMap(transaction, axis, seam + 1 + Math.min(count, 0), count);
  const map = transaction.settle();
  for (const group of groupsInOrder(map)) {
    const { offset, parallax } = effectiveGroup(map, group);
    if (parallax[axis] !== 100) continue;
    const ownSeam = Math.round(seam + offset[axis] / WORLD_PER_TILE);
    for (const id of tileLayersOf(map, group)) {
      const grid = gridOf(map, id);
      const line = lineOf(gridRect(grid), axis, ownSeam);
      for (let step = 1; step <= count; step++)
        transaction.cells(id).copyFrom(grid, line, { ...line, [axis]: ownSeam + step });
    }
  }
}

/** The rectangle that the part fills afterwards. */
export function stretchedPart({ part, axis, count, side }: PartStretch): Rect {
  return { ...part, [axis]: part[axis] - (side < 0 ? count : 0), [SIDE[axis]]: part[SIDE[axis]] + count };
}

/** How many lines of the part lie beyond the seam, on the side that moves. */
function linesBeyond({ part, axis, seam, side }: PartStretch): number {
  return side > 0 ? part[axis] + part[SIDE[axis]] - 1 - seam : seam - part[axis];
}

/** For each line that changes, the line whose tiles it gets. */
function lineSources(stretch: PartStretch): { to: number; from: number }[] {
  const { seam, count, side } = stretch;
  const beyond = linesBeyond(stretch);
  const sources = [];
  // A part that shrinks draws the line next to it along, so the walls that lead out of it stay closed.
  for (let step = 1 + Math.min(count, 0); step <= beyond + Math.max(count, 0); step++)
    sources.push({
      to: seam + side * step,
      from: seam + side * clamp(step - count, 0, beyond + 1),
    });
  return sources;
}

/** Returns how many tiles were lost outside the part: covered by others, or pushed off the layer. */
function stretchLayer(transaction: Transaction, id: LayerId, grid: TileGrid, stretch: PartStretch): number {
  const { part, axis } = stretch;
  const cells = transaction.cells(id);
  let lostCount = 0;
  for (const { to, from } of lineSources(stretch)) {
    const [source, target] = [lineOf(part, axis, from), lineOf(part, axis, to)];
    // The game draws a layer's outermost tiles on without end, so they are what lies beyond it.
    const nearest = clamp(from, 0, grid[SIDE[axis]] - 1);
    cells.copyFrom(grid, lineOf(part, axis, nearest), target);
    if (to < 0 || to >= grid[SIDE[axis]]) {
      if (from !== stretch.seam) forEachTile(grid, () => lostCount++, source);
    } else if (!containsTile(part, target.x - part.x, target.y - part.y))
      forEachTile(grid, (cell, x, y) => (lostCount += Number(idAt(cells.current, x, y) !== cell.id)), target);
  }
  return lostCount;
}

/** How far a quad or sound source at this place of the game moves. What lay in deleted lines gathers at the cut. */
function shiftAt(world: Point, { part, axis, seam, count, side }: PartStretch): Point {
  const tile = { x: world.x / WORLD_PER_TILE, y: world.y / WORLD_PER_TILE };
  const pastSeam = side * (tile[axis] - seam - (side > 0 ? 1 : 0));
  const tiles = count > 0 ? (pastSeam >= 0 ? count : 0) : Math.max(count, Math.min(count - pastSeam, 0));
  return {
    x: 0,
    y: 0,
    [axis]: containsTile(part, tile.x - part.x, tile.y - part.y) ? side * tiles * WORLD_PER_TILE : 0,
  };
}

/** Makes a rectangle longer or shorter at a seam, in every layer that moves with the game. The map keeps its size. */
export function stretchPart(transaction: Transaction, stretch: PartStretch): void {
  const map = transaction.settle();
  const { part, axis, seam } = stretch;
  let lostCount = 0;
  for (const group of groupsInOrder(map)) {
    const placement = effectiveGroup(map, group);
    if (!sameParallax(placement, GAME_PLACEMENT)) continue;
    changeContent(
      transaction,
      group,
      () => null,
      (world) => shiftAt(minus(world, placement.offset), stretch),
    );
    for (const id of tileLayersOf(map, group)) {
      const shift = groupShift(map, id, GAME_PLACEMENT);
      const own = { ...stretch, part: { ...part, ...plus(part, shift) }, seam: seam + shift[axis] };
      lostCount += stretchLayer(transaction, id, gridOf(map, id), own);
    }
  }
  if (lostCount > 0)
    transaction.notes.add(
      `The stretch cost ${counted(lostCount, 'tile')} beyond the selection. To push them along, undo and select them too.`,
    );
}
