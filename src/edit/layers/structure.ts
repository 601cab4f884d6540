import {
  effectiveGroup,
  gameGroup,
  groupOf,
  groupOfLayer,
  isPhysicsLayer,
  layerOf,
  layersInOrder,
  physicsGrid,
  physicsLayer,
} from '../../model/document.ts';
import { newId, type GroupId, type LayerId } from '../../model/ids.ts';
import { newGroup, newQuadLayer, newSoundLayer, newTileLayer } from '../../model/newRecords.ts';
import type { Layer } from '../../model/records.ts';
import { emptyGrid } from '../../model/tileGrid.ts';
import type { Transaction } from '../transaction.ts';

export type DesignType = 'tiles' | 'quads' | 'sounds';

/** A place in a group: in front of a layer in the list, or with null at the end. */
export interface LayerPlace {
  readonly groupId: GroupId;
  readonly beforeId: LayerId | null;
}

/** `beforeId` may be one of the moved ids, which then gather where it stood. */
function placed<Id>(list: readonly Id[], moved: readonly Id[], beforeId: Id | null): Id[] {
  const at = beforeId !== null && list.includes(beforeId) ? list.indexOf(beforeId) : list.length;
  const stays = (id: Id): boolean => !moved.includes(id);
  return [...list.slice(0, at).filter(stays), ...moved, ...list.slice(at).filter(stays)];
}

export function idAfter<Id>(list: readonly Id[], id: Id | undefined): Id | null {
  return id !== undefined && list.includes(id) ? (list[list.indexOf(id) + 1] ?? null) : null;
}

function placeLayers(transaction: Transaction, ids: readonly LayerId[], place: LayerPlace): void {
  const target = groupOf(transaction.map, place.groupId);
  for (const group of transaction.map.groups.values()) {
    if (group !== target && group.layerIds.some((id) => ids.includes(id)))
      transaction.put('groups', { ...group, layerIds: group.layerIds.filter((id) => !ids.includes(id)) });
  }
  transaction.put('groups', { ...target, layerIds: placed(target.layerIds, ids, place.beforeId) });
}

export function addGroup(transaction: Transaction, afterId?: GroupId, group = newGroup()): GroupId {
  const { groupIds } = transaction.map.header;
  transaction.put('groups', group);
  transaction.updateHeader({ groupIds: placed(groupIds, [group.id], idAfter(groupIds, afterId)) });
  return group.id;
}

function newLayer(type: DesignType): Layer {
  if (type === 'tiles') return newTileLayer('design');
  if (type === 'quads') return newQuadLayer();
  return newSoundLayer();
}

/** A tile layer starts at the game layer's size. */
export function addLayer(transaction: Transaction, type: DesignType, place: LayerPlace): LayerId {
  const layer = newLayer(type);
  const { width, height } = physicsGrid(transaction.map, 'game') ?? { width: 50, height: 50 };
  transaction.put('layers', layer);
  if (type === 'tiles') transaction.setGrid(layer.id, emptyGrid('design', width, height));
  placeLayers(transaction, [layer.id], place);
  return layer.id;
}

export function deleteLayer(transaction: Transaction, id: LayerId): void {
  if (id === physicsLayer(transaction.map, 'game')?.id) throw new Error('The game layer cannot be deleted.');
  const group = groupOfLayer(transaction.map, id);
  if (group)
    transaction.put('groups', { ...group, layerIds: group.layerIds.filter((other) => other !== id) });
  if (transaction.map.grids.has(id)) transaction.setGrid(id, null);
  transaction.remove('layers', id);
}

export function deleteGroup(transaction: Transaction, id: GroupId): void {
  if (id === gameGroup(transaction.map)?.id) throw new Error('The game group cannot be deleted.');
  for (const layerId of groupOf(transaction.map, id).layerIds) deleteLayer(transaction, layerId);
  transaction.remove('groups', id);
  transaction.updateHeader({ groupIds: transaction.map.header.groupIds.filter((other) => other !== id) });
}

export const canDuplicate = (layer: Layer): boolean => layer.type !== 'unknown' && !isPhysicsLayer(layer);

function copyLayer(transaction: Transaction, layer: Layer): LayerId {
  const id = newId('layer');
  const grid = transaction.settle().grids.get(layer.id);
  transaction.put('layers', { ...layer, id });
  if (grid) transaction.setGrid(id, grid);
  return id;
}

export function duplicateLayer(transaction: Transaction, id: LayerId): LayerId {
  const layer = layerOf(transaction.map, id);
  const group = groupOfLayer(transaction.map, id);
  if (!group || !canDuplicate(layer))
    throw new Error('Physics layers and unknown layers cannot be duplicated.');
  const copyId = copyLayer(transaction, layer);
  placeLayers(transaction, [copyId], { groupId: group.id, beforeId: idAfter(group.layerIds, id) });
  return copyId;
}

export function duplicateGroup(transaction: Transaction, id: GroupId): GroupId {
  const group = effectiveGroup(transaction.map, groupOf(transaction.map, id));
  const layers = group.layerIds.map((layerId) => layerOf(transaction.map, layerId));
  if (!layers.every(canDuplicate))
    transaction.notes.add('Physics layers and unknown layers were left out of the copy.');
  const layerIds = layers.filter(canDuplicate).map((layer) => copyLayer(transaction, layer));
  return addGroup(transaction, id, { ...group, id: newId('group'), layerIds });
}

/** The layers keep their order among themselves. */
export function moveLayers(transaction: Transaction, ids: readonly LayerId[], place: LayerPlace): void {
  const { map } = transaction;
  const layers = layersInOrder(map).filter((layer) => ids.includes(layer.id));
  const strays = (layer: Layer): boolean =>
    isPhysicsLayer(layer) && ![gameGroup(map)?.id, groupOfLayer(map, layer.id)?.id].includes(place.groupId);
  if (layers.some(strays)) throw new Error('Physics layers must stay in the game group.');
  placeLayers(
    transaction,
    layers.map((layer) => layer.id),
    place,
  );
}

export function moveGroups(
  transaction: Transaction,
  ids: readonly GroupId[],
  beforeId: GroupId | null,
): void {
  const { groupIds } = transaction.map.header;
  transaction.updateHeader({
    groupIds: placed(
      groupIds,
      groupIds.filter((id) => ids.includes(id)),
      beforeId,
    ),
  });
}

/** Each id passes one unmoved neighbour. */
function stepped<Id>(list: readonly Id[], ids: readonly Id[], direction: 1 | -1): Id[] {
  const order = direction < 0 ? [...list] : list.toReversed();
  for (let at = 1; at < order.length; at++)
    if (ids.includes(order[at]) && !ids.includes(order[at - 1]))
      [order[at - 1], order[at]] = [order[at], order[at - 1]];
  return direction < 0 ? order : order.reverse();
}

export function stepGroups(transaction: Transaction, ids: readonly GroupId[], direction: 1 | -1): void {
  transaction.updateHeader({ groupIds: stepped(transaction.map.header.groupIds, ids, direction) });
}

/** Layers that cannot go further in their group pass into the next one. */
export function stepLayers(transaction: Transaction, ids: readonly LayerId[], direction: 1 | -1): void {
  const { groupIds } = transaction.map.header;
  for (const groupId of direction < 0 ? groupIds : groupIds.toReversed()) {
    const group = groupOf(transaction.map, groupId);
    const own = group.layerIds.filter((id) => ids.includes(id));
    if (own.length === 0) continue;
    const layerIds = stepped(group.layerIds, own, direction);
    const nextId = groupIds[groupIds.indexOf(groupId) + direction];
    if (layerIds.some((id, at) => id !== group.layerIds[at]))
      transaction.put('groups', { ...group, layerIds });
    else if (nextId) {
      const beforeId = direction < 0 ? null : (groupOf(transaction.map, nextId).layerIds[0] ?? null);
      moveLayers(transaction, own, { groupId: nextId, beforeId });
    }
  }
}
