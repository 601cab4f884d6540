import { TIME_CHANGE_IDS, tileInfo } from '../../model/catalogue.ts';
import { makeCell, type Cell, type CellField } from '../../model/cells.ts';
import { gridOf } from '../../model/document.ts';
import { GridDraft } from '../../model/gridDraft.ts';
import type { LayerId } from '../../model/ids.ts';
import type { PhysicsKind, TileKind } from '../../model/records.ts';
import { regionArea, regionBounds, regionContains, type Region } from '../../model/region.ts';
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

const VALUE_NAMES = Object.keys(VALUE_SPECS) as ValueName[];

export function valueNamesOf(kind: TileKind): ValueName[] {
  return VALUE_NAMES.filter((name) => VALUE_SPECS[name].kind === kind);
}

export function isNumberSpace(name: ValueName): name is NumberSpace {
  return VALUE_SPECS[name].field === 'number';
}

/**
 * What a field stands for. Some switch tiles keep other things in their number and delay than a switch and its
 * seconds. Among tiles of several meanings, a value belongs to the one that comes first here.
 */
const MEANINGS = ['usual', 'time', 'jumps', 'weapon', 'gun'] as const;
export type Meaning = (typeof MEANINGS)[number];

const DELAY_MEANINGS: Readonly<Partial<Record<number, Meaning>>> = {
  7: 'jumps',
  19: 'weapon',
  20: 'weapon',
  98: 'gun',
  99: 'gun',
};

/** Null for a tile that has no such value. */
export function meaningOf(kind: TileKind, id: number, name: ValueName): Meaning | null {
  if (id === 0 || VALUE_SPECS[name].kind !== kind) return null;
  if (isNumberSpace(name) && numberSpaceOf(kind, id) !== name) return null;
  if (kind === 'switch' && TIME_CHANGE_IDS.includes(id)) return 'time';
  if (name !== 'delay') return 'usual';
  return tileInfo('switch', id)?.usesDelay === false ? null : (DELAY_MEANINGS[id] ?? 'usual');
}

export function cellWithValues(kind: TileKind, id: number, values: TileValues): Cell {
  const names = valueNamesOf(kind).filter((name) => meaningOf(kind, id, name));
  return makeCell({
    id,
    ...Object.fromEntries(names.map((name) => [VALUE_SPECS[name].field, values[name]])),
  });
}

/** Another tile in the cell's place. It keeps the values that mean the same to it, and takes the rest from `values`. */
export function cellWithId(kind: TileKind, cell: Cell, id: number, values: TileValues): Cell {
  const kept = valueNamesOf(kind)
    .filter((name) => meaningOf(kind, cell.id, name) === meaningOf(kind, id, name))
    .map((name) => [name, cell[VALUE_SPECS[name].field]] as const);
  return { ...cellWithValues(kind, id, { ...values, ...Object.fromEntries(kept) }), flags: cell.flags };
}

function forEachTileIn(
  grid: TileGrid,
  region: Region,
  visit: (cell: Cell, x: number, y: number) => void,
): void {
  const bounds = regionBounds(region);
  if (!bounds) return;
  const isRect = regionArea(region) === bounds.width * bounds.height;
  forEachTile(
    grid,
    (cell, x, y) => (isRect || regionContains(region, { x, y })) && visit(cell, x, y),
    bounds,
  );
}

/** What one value means among the tiles of a region. It belongs to those of the first meaning. */
export function meaningsIn(grid: TileGrid, region: Region, name: ValueName): Meaning[] {
  if (grid.kind !== VALUE_SPECS[name].kind) return [];
  const found = new Set<Meaning | null>();
  forEachTileIn(grid, region, ({ id }) => found.add(meaningOf(grid.kind, id, name)));
  return MEANINGS.filter((meaning) => found.has(meaning));
}

function forEachHolder(
  grid: TileGrid,
  region: Region,
  name: ValueName,
  visit: (cell: Cell, x: number, y: number) => void,
): void {
  const meaning = meaningsIn(grid, region, name).at(0);
  if (meaning)
    forEachTileIn(
      grid,
      region,
      (cell, x, y) => meaningOf(grid.kind, cell.id, name) === meaning && visit(cell, x, y),
    );
}

/** The distinct values found in a region, the one last in row order coming last. */
export function valuesIn(grid: TileGrid, region: Region): Map<ValueName, Set<number>> {
  const found = new Map<ValueName, Set<number>>();
  for (const name of valueNamesOf(grid.kind)) {
    const { field } = VALUE_SPECS[name];
    const values = new Set<number>();
    forEachHolder(grid, region, name, (cell) => {
      values.delete(cell[field]);
      values.add(cell[field]);
    });
    if (values.size > 0) found.set(name, values);
  }
  return found;
}

/** A value for every tile, or a function of each tile's own. */
export type NewValue = number | ((old: number) => number);

export const valueAfter = (value: NewValue, old: number): number =>
  typeof value === 'number' ? value : value(old);

/** Counts up or down, wrapping at the ends of the value's range. */
export function steppedBy(name: ValueName, step: number): NewValue {
  const { min, max } = VALUE_SPECS[name];
  const count = max - min + 1;
  return (old) => min + ((((old - min + step) % count) + count) % count);
}

export function gridWithValue(grid: TileGrid, region: Region, name: ValueName, value: NewValue): TileGrid {
  const { field } = VALUE_SPECS[name];
  const draft = new GridDraft(grid);
  forEachHolder(grid, region, name, (cell, x, y) =>
    draft.set(x, y, { ...cell, [field]: valueAfter(value, cell[field]) }),
  );
  return draft.finish();
}

/** Changes one value of the tiles already placed in a region. */
export function setPlacedValue(
  transaction: Transaction,
  layerId: LayerId,
  region: Region,
  name: ValueName,
  value: NewValue,
): void {
  transaction.setGrid(layerId, gridWithValue(gridOf(transaction.settle(), layerId), region, name, value));
}
