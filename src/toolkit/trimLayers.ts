import type { Cell } from '../model/cells.ts';
import { gridOf, groupsInOrder, layerOf } from '../model/document.ts';
import { GridDraft } from '../model/gridDraft.ts';
import { GAME_LIMITS } from '../model/limits.ts';
import { cellAt, containsTile, emptyGrid, forEachTile, sameGrid, type TileGrid } from '../model/tileGrid.ts';
import { counted } from '../model/words.ts';
import { type Step } from './step.ts';

/** Mods read zones from the design layers of groups named like `#Zones`. */
const MOD_GROUP_PREFIX = '#';

/** The last column and row repeat without end, so of equal ones at the right and bottom only the first is needed. */
function trimmed(grid: TileGrid): TileGrid {
  let width = Math.min(grid.width, GAME_LIMITS.minLayerTiles);
  let height = Math.min(grid.height, GAME_LIMITS.minLayerTiles);
  const differs = (cell: Cell, x: number, y: number): boolean => {
    if (!containsTile(grid, x, y)) return false;
    const other = cellAt(grid, x, y);
    return other.id !== cell.id || other.flags !== cell.flags;
  };
  forEachTile(grid, (cell, x, y) => {
    if (x + 2 > width && differs(cell, x + 1, y)) width = x + 2;
    if (x + 1 > width && differs(cell, x - 1, y)) width = x + 1;
    if (y + 2 > height && differs(cell, x, y + 1)) height = y + 2;
    if (y + 1 > height && differs(cell, x, y - 1)) height = y + 1;
  });
  // Copying only the tiles also leaves out the flags on empty cells.
  const draft = new GridDraft(emptyGrid(grid.kind, width, height));
  forEachTile(grid, (cell, x, y) => draft.set(x, y, cell), { x: 0, y: 0, width, height });
  return draft.finish();
}

export const trimLayers: Step = (map, changes) => {
  const grids = new Map(map.grids);
  let trimmedCount = 0;
  for (const group of groupsInOrder(map)) {
    if (group.name.startsWith(MOD_GROUP_PREFIX)) continue;
    for (const id of group.layerIds) {
      const layer = layerOf(map, id);
      if (layer.type !== 'tiles' || layer.kind !== 'design') continue;
      const before = gridOf(map, id);
      const after = trimmed(before);
      if (!sameGrid(before, after)) grids.set(id, after);
      if (after.width < before.width || after.height < before.height) trimmedCount++;
    }
  }
  if (trimmedCount > 0) changes.push(`Trimmed ${counted(trimmedCount, 'design layer')}.`);
  return { ...map, grids };
};
