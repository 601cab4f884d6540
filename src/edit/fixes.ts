import { EMPTY_CELL, type Cell, type CellField } from '../model/cells.ts';
import type { Fix } from '../model/fix.ts';
import { forEachTile } from '../model/tileGrid.ts';
import { removeAsset } from './references.ts';
import { unusedAssetIds } from './removeUnused.ts';
import { replaceSetting } from './settings.ts';
import type { Transaction } from './transaction.ts';

const hasFields = (cell: Cell, fields: Partial<Cell>): boolean =>
  Object.entries(fields).every(([field, value]) => cell[field as CellField] === value);

/** A fix may be older than the map, so each looks for its cause again and does nothing if that is gone. */
export function applyFix(edit: Transaction, fix: Fix): void {
  const map = edit.settle();
  if (fix.type === 'removeAsset') {
    if (unusedAssetIds(map).includes(fix.assetId)) removeAsset(edit, fix.assetId);
  } else if (fix.type === 'setting') {
    const index = map.header.settings.indexOf(fix.line);
    if (index >= 0) replaceSetting(edit, index, fix.replacement === null ? [] : [fix.replacement]);
  } else {
    const grid = map.grids.get(fix.layerId);
    if (!grid) return;
    const cells = edit.cells(fix.layerId);
    forEachTile(grid, (cell, x, y) => {
      const rewrite = fix.rewrites.find(({ where }) => where.id === cell.id && hasFields(cell, where));
      if (rewrite) cells.set(x, y, rewrite.to ? { ...cell, ...rewrite.to } : EMPTY_CELL);
    });
  }
}
