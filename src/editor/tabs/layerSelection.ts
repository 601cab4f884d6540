import { effectiveGroup, groupOfLayer, layersInOrder } from '../../model/document.ts';
import type { GroupId, LayerId } from '../../model/ids.ts';
import type { Group, Layer, TileLayer } from '../../model/records.ts';
import { requireTab, updateTab, type MapTab, type TreeId } from './tabs.ts';

export function isGroupId(id: TreeId): id is GroupId {
  return id.startsWith('group:');
}

/** The layer that tools act in: the one selected last. With only groups selected there is none. */
export function activeLayer(tab: MapTab | null): Layer | undefined {
  const id = tab?.selectedIds.findLast((selected): selected is LayerId => !isGroupId(selected));
  return id && tab?.map.layers.get(id);
}

export function activeTileLayer(tab: MapTab | null): TileLayer | undefined {
  const layer = activeLayer(tab);
  return layer?.type === 'tiles' ? layer : undefined;
}

/** The stored record of the active layer's group, or of the selected group. */
export function activeGroup(tab: MapTab | null): Group | undefined {
  if (!tab) return undefined;
  const layer = activeLayer(tab);
  const groupId = tab.selectedIds.findLast(isGroupId);
  return layer ? groupOfLayer(tab.map, layer.id) : groupId && tab.map.groups.get(groupId);
}

/** The group whose coordinates tools work in, as the game places it. */
export function activePlacement(tab: MapTab | null): Group | undefined {
  const group = activeGroup(tab);
  return tab && group ? effectiveGroup(tab.map, group) : undefined;
}

export function selectedLayers({ map, selectedIds }: MapTab): Layer[] {
  return layersInOrder(map).filter((layer) => selectedIds.includes(layer.id));
}

export function unselectedLayerIds({ map, selectedIds }: MapTab): ReadonlySet<LayerId> {
  return new Set([...map.layers.keys()].filter((id) => !selectedIds.includes(id)));
}

/** In map order, whatever the order of selecting. */
export function selectedTileLayerIds(tab: MapTab): LayerId[] {
  return layersInOrder(tab.map)
    .filter((layer) => layer.type === 'tiles' && tab.selectedIds.includes(layer.id))
    .map((layer) => layer.id);
}

export function select(...selectedIds: TreeId[]): void {
  updateTab({ selectedIds });
}

export function stepLayer(direction: 1 | -1, extend: boolean): void {
  const tab = requireTab();
  const layers = layersInOrder(tab.map);
  const next = layers[layers.findIndex((layer) => layer === activeLayer(tab)) + direction];
  if (next) select(...(extend ? tab.selectedIds.filter((id) => id !== next.id) : []), next.id);
}

export function toggleHidden(id: TreeId): void {
  const hiddenIds = new Set(requireTab().hiddenIds);
  if (!hiddenIds.delete(id)) hiddenIds.add(id);
  updateTab({ hiddenIds });
}

export function toggleSolo(id: TreeId): void {
  updateTab({ soloId: requireTab().soloId === id ? null : id });
}

/** What is not drawn. Solo overrides the eyes without changing them. */
export function undrawnIds({ map, hiddenIds, soloId }: MapTab): ReadonlySet<TreeId> {
  if (!soloId) return hiddenIds;
  const soloed = isGroupId(soloId)
    ? map.groups.get(soloId)?.layerIds.filter((id) => !hiddenIds.has(id))
    : [soloId];
  return new Set([...map.layers.keys()].filter((id) => !soloed?.includes(id)));
}
