import { replaceTiles, type Replacement } from '../../edit/tiles/replaceTiles.ts';
import { TileId } from '../../model/catalogue.ts';
import { physicsGrid } from '../../model/document.ts';
import { tileUses } from '../../model/tileSearch.ts';
import type { LayerId } from '../../model/ids.ts';
import { applyEdit } from '../../editor/tabs/editing.ts';
import { activeTileLayer } from '../../editor/tabs/layerSelection.ts';
import { notify } from '../../editor/shell/notices.ts';
import { requireTab, type MapTab } from '../../editor/tabs/tabs.ts';
import { brushStore, paintOptions } from './brushState.ts';

export type ReplaceScope = 'selection' | 'layer' | 'map';

/** The layers in which an id means the same tile as in the active one. */
function layersInScope(tab: MapTab, scope: ReplaceScope): LayerId[] {
  const active = activeTileLayer(tab);
  if (!active || scope === 'layer') return active ? [active.id] : [];
  const family = (kind: string): string => (kind === 'front' ? 'game' : kind);
  return [...tab.map.layers.values()]
    .filter(
      (layer) =>
        layer.type === 'tiles' &&
        family(layer.kind) === family(active.kind) &&
        (layer.kind !== 'design' || layer.image === active.image),
    )
    .filter((layer) => scope === 'map' || tab.selectedIds.includes(layer.id))
    .map((layer) => layer.id);
}

/** What there is to replace. A hookthrough counts in the game layer too, though its id lies in front. */
export function idsInScope(tab: MapTab, scope: ReplaceScope): Set<number> {
  const uses = layersInScope(tab, scope).flatMap((id) => tileUses(tab.map.grids.get(id)));
  if (activeTileLayer(tab)?.kind === 'game' && paintOptions().hookthrough)
    uses.push(...tileUses(physicsGrid(tab.map, 'front')).filter(({ id }) => id === TileId.hookthrough));
  return new Set(uses.map(({ id }) => id));
}

/** The numbers that a tile has in those layers, ascending. */
export function numbersInScope(tab: MapTab, scope: ReplaceScope, tileId: number): number[] {
  const uses = layersInScope(tab, scope).flatMap((id) => tileUses(tab.map.grids.get(id)));
  return [...new Set(uses.filter(({ id }) => id === tileId).map(({ number }) => number))].sort(
    (a, b) => a - b,
  );
}

export function replaceInScope(
  scope: ReplaceScope,
  fromId: number,
  toId: number,
  numbers: Pick<Replacement, 'fromNumber' | 'toNumber'> = {},
): void {
  const tab = requireTab();
  const replacement = {
    fromId,
    toId,
    ...numbers,
    values: brushStore.getState().values,
    region: scope === 'selection' ? tab.selectedTiles : undefined,
  };
  let count = 0;
  applyEdit(
    'Replace tiles',
    (transaction) =>
      (count = replaceTiles(transaction, layersInScope(tab, scope), replacement, paintOptions())),
  );
  notify('info', count === 1 ? 'Replaced 1 tile.' : `Replaced ${count} tiles.`, { isAboutEdit: true });
}
