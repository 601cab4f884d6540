import { ORIENTATION_FLAGS, makeCell } from '../../../model/cells.ts';
import { gridOf, physicsGrid, type MapContent } from '../../../model/document.ts';
import { GridDraft } from '../../../model/gridDraft.ts';
import {
  forEachPosition,
  forEachRun,
  grownRect,
  intersectRegions,
  rectRegion,
  regionBounds,
  regionOfRuns,
  rowByRow,
  type Region,
  type Run,
} from '../../../model/region.ts';
import {
  changedChunks,
  chunkRect,
  emptyGrid,
  forEachChunkIn,
  gridRect,
  type TileGrid,
} from '../../../model/tileGrid.ts';
import type { Transaction } from '../../transaction.ts';
import { restamp } from './stamps.ts';
import { AROUND_STEPS, THEMED_KINDS, Terrain } from './terrain.ts';
import type { Theme } from './theme.ts';
import { roleLayers } from './themeLayers.ts';
import { asPart, type Steps } from '../../../model/steps.ts';

/** How far a change shows. The shade looks at its neighbours' neighbours. */
export const REACH_TILES = 2;

/** The chunks of the region that hold anything in these grids, and the tiles next to them. All else stays bare. */
function busyPart(region: Region, grids: readonly TileGrid[]): Region {
  const bounds = regionBounds(region);
  if (!bounds) return region;
  const runs: Run[] = [];
  forEachChunkIn(grownRect(bounds, 1), (chunkX, chunkY, { x, y, width, height }) => {
    if (!grids.some(({ rows }) => rows[chunkY]?.[chunkX])) return;
    for (let row = y - 1; row <= y + height; row++) runs.push([row, x - 1, x + width + 1]);
  });
  return intersectRegions(region, regionOfRuns(runs));
}

/** Redraws the theme's layers there, first growing any that has become smaller than the game layer. */
export function* redrawTheme(edit: Transaction, theme: Theme, wanted: Region): Steps {
  const map = edit.settle();
  const terrain = new Terrain(map);
  const inside = intersectRegions(wanted, rectRegion(gridRect(terrain)));
  if (inside.size === 0) return;
  const layers = roleLayers(map, theme).map(([{ draws }, id]) => {
    const grid = gridOf(map, id);
    if (grid.width < terrain.width || grid.height < terrain.height) {
      const grown = new GridDraft(
        emptyGrid('design', Math.max(grid.width, terrain.width), Math.max(grid.height, terrain.height)),
      );
      grown.copyFrom(grid, gridRect(grid), { x: 0, y: 0 });
      edit.setGrid(id, grown.finish());
    }
    return { draws, cells: edit.cells(id) };
  });
  const tiled = layers.flatMap(({ draws, cells }) => (typeof draws === 'function' ? [{ draws, cells }] : []));
  const stamped = layers.flatMap(({ draws, cells }) =>
    typeof draws === 'function' ? [] : [{ draws, cells }],
  );
  const region = busyPart(inside, [
    ...THEMED_KINDS.flatMap((kind) => physicsGrid(map, kind) ?? []),
    ...layers.map(({ cells }) => cells.current),
  ]);
  const drawAt = (x: number, y: number): void => {
    const around = AROUND_STEPS.map((step) => terrain.at(x + step[0], y + step[1]));
    const spot = { x, y, traits: terrain.at(x, y), around, terrain };
    const isOpenAir = spot.traits === 0 && !around.some(Boolean);
    for (const { draws, cells } of tiled) {
      const tile = isOpenAir ? 0 : draws(spot);
      if (tile === 0 && cells.idAt(x, y) === 0) continue;
      const { id, flags } = cells.get(x, y);
      if (tile !== (id | ((flags & ORIENTATION_FLAGS) << 8)))
        cells.set(x, y, makeCell({ id: tile & 255, flags: tile >> 8 }));
    }
  };
  yield* asPart(rowByRow(region, drawAt), 0, 2);
  for (const [index, { draws, cells }] of stamped.entries())
    yield* asPart(restamp(cells, draws, terrain, region), stamped.length + index, 2 * stamped.length);
}

/** The positions that look different to a theme now, with those that they influence. */
export function* influenced(before: MapContent, after: MapContent): Steps<Region> {
  const [old, now] = [new Terrain(before), new Terrain(after)];
  const runs: Run[] = [];
  // The border is drawn in its own way, so a new size also changes the old border and the new.
  if (old.width !== now.width || old.height !== now.height) {
    for (let y = 0; y < now.height; y++) {
      const firstX = y < Math.min(old.height, now.height) - 1 ? Math.min(old.width, now.width) - 1 : 0;
      runs.push([y, firstX, now.width]);
    }
  }
  const changes = THEMED_KINDS.flatMap((kind) =>
    changedChunks(physicsGrid(before, kind), physicsGrid(after, kind)).map((change) => ({ kind, ...change })),
  );
  const changed: [y: number, left: number, right: number][] = [];
  for (const [index, { kind, chunkX, chunkY }] of changes.entries()) {
    forEachPosition(rectRegion(chunkRect(chunkX, chunkY)), (x, y) => {
      const isTurned = kind === 'speedup' && old.speedupDegrees(x, y) !== now.speedupDegrees(x, y);
      if (!isTurned && old.at(x, y) === now.at(x, y)) return;
      const last = changed.at(-1);
      if (last?.[0] === y && last[2] === x) last[2]++;
      else changed.push([y, x, x + 1]);
    });
    yield index / changes.length;
  }
  forEachRun(regionOfRuns(changed), (y, left, right) => {
    for (let row = y - REACH_TILES; row <= y + REACH_TILES; row++)
      runs.push([row, left - REACH_TILES, right + REACH_TILES]);
  });
  return regionOfRuns(runs);
}
