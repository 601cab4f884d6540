import { tileInfo } from '../../model/catalogue.ts';
import { makeCell, type Cell, type CellField } from '../../model/cells.ts';
import { gridOf } from '../../model/document.ts';
import type { LayerId } from '../../model/ids.ts';
import type { PhysicsKind, TileKind } from '../../model/records.ts';
import { regionBounds, regionContains, type Region } from '../../model/region.ts';
import { forEachTile, type TileGrid } from '../../model/tileGrid.ts';
import { numberSpaceOf, type NumberSpace } from '../../model/tileSearch.ts';
import type { Transaction } from '../transaction.ts';

export type ValueName = NumberSpace | 'delay' | 'force' | 'maxSpeed' | 'angle';

/** What a physics tile carries besides its id. */
export type TileValues = Readonly<Record<ValueName, number>>;

export interface ValueSpec {
  readonly label: string;
  readonly kind: PhysicsKind;
  readonly field: CellField;
  readonly min: number;
  readonly max: number;
}

export const VALUE_SPECS: Readonly<Record<ValueName, ValueSpec>> = {
  tele: { label: 'Tele number', kind: 'tele', field: 'number', min: 1, max: 255 },
  checkpoint: { label: 'Checkpoint', kind: 'tele', field: 'number', min: 1, max: 255 },
  switch: { label: 'Switch number', kind: 'switch', field: 'number', min: 0, max: 255 },
  delay: { label: 'Delay', kind: 'switch', field: 'delay', min: 0, max: 255 },
  force: { label: 'Force', kind: 'speedup', field: 'force', min: 1, max: 255 },
  maxSpeed: { label: 'Max speed', kind: 'speedup', field: 'maxSpeed', min: 0, max: 255 },
  angle: { label: 'Angle', kind: 'speedup', field: 'angle', min: 0, max: 359 },
  tune: { label: 'Tune zone', kind: 'tune', field: 'number', min: 1, max: 255 },
};

export const DEFAULT_VALUES: TileValues = {
  tele: 1,
  checkpoint: 1,
  switch: 1,
  delay: 0,
  force: 50,
  maxSpeed: 0,
  angle: 0,
  tune: 1,
};

export function valueNamesOf(kind: TileKind): ValueName[] {
  return (Object.keys(VALUE_SPECS) as ValueName[]).filter((name) => VALUE_SPECS[name].kind === kind);
}

export function isNumberSpace(name: ValueName): name is NumberSpace {
  return VALUE_SPECS[name].field === 'number';
}

function carries(kind: TileKind, id: number, name: ValueName): boolean {
  if (id === 0 || VALUE_SPECS[name].kind !== kind) return false;
  if (isNumberSpace(name)) return numberSpaceOf(kind, id) === name;
  return name !== 'delay' || tileInfo('switch', id)?.usesDelay !== false;
}

/** The cell with this value, if its tile has such a value. */
export function withValue(kind: TileKind, cell: Cell, name: ValueName, value: number): Cell {
  return carries(kind, cell.id, name) ? { ...cell, [VALUE_SPECS[name].field]: value } : cell;
}

export function valuesOfCell(kind: TileKind, cell: Cell): Partial<TileValues> {
  const names = valueNamesOf(kind).filter((name) => carries(kind, cell.id, name));
  return Object.fromEntries(names.map((name) => [name, cell[VALUE_SPECS[name].field]]));
}

export function cellWithValues(kind: TileKind, id: number, values: TileValues): Cell {
  return valueNamesOf(kind).reduce(
    (cell, name) => withValue(kind, cell, name, values[name]),
    makeCell({ id }),
  );
}

function forEachTileIn(
  grid: TileGrid,
  region: Region,
  visit: (cell: Cell, x: number, y: number) => void,
): void {
  const bounds = regionBounds(region);
  if (bounds)
    forEachTile(grid, (cell, x, y) => regionContains(region, { x, y }) && visit(cell, x, y), bounds);
}

/** The distinct values found in a region, the one last in row order coming last. */
export function valuesIn(grid: TileGrid, region: Region): Map<ValueName, Set<number>> {
  const found = new Map<ValueName, Set<number>>();
  const names = valueNamesOf(grid.kind);
  if (names.length === 0) return found;
  forEachTileIn(grid, region, (cell) => {
    for (const name of names) {
      if (!carries(grid.kind, cell.id, name)) continue;
      const values = found.get(name) ?? new Set();
      values.delete(cell[VALUE_SPECS[name].field]);
      found.set(name, values.add(cell[VALUE_SPECS[name].field]));
    }
  });
  return found;
}

/** Changes one value of the tiles already placed in a region. */
export function setPlacedValue(
  transaction: Transaction,
  layerId: LayerId,
  region: Region,
  name: ValueName,
  value: number,
): void {
  const grid = gridOf(transaction.settle(), layerId);
  if (grid.kind !== VALUE_SPECS[name].kind) return;
  const cells = transaction.cells(layerId);
  forEachTileIn(grid, region, (cell, x, y) => cells.set(x, y, withValue(grid.kind, cell, name, value)));
}
