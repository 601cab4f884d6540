import {
  addGroup,
  addLayer,
  deleteGroup,
  deleteLayer,
  duplicateGroup,
  duplicateLayer,
  idAfter,
  moveGroups,
  moveLayers,
  stepGroups,
  stepLayers,
  type DesignType,
} from '../../edit/layers/structure.ts';
import { groupOf, groupOfLayer } from '../../model/document.ts';
import type { GroupId, LayerId } from '../../model/ids.ts';
import { applyEdit } from '../../editor/tabs/editing.ts';
import { activeGroup, activeLayer, isGroupId, selectedLayers } from '../../editor/tabs/layerSelection.ts';
import { showInspector } from '../../editor/shell/panels.ts';
import { requireTab, updateTab, type MapTab, type TreeId } from '../../editor/tabs/tabs.ts';

/** Selects rows and opens the groups that hold them. */
export function reveal(...selectedIds: TreeId[]): void {
  const { map, collapsedIds } = requireTab();
  const staysShut = (id: GroupId): boolean =>
    !map.groups.get(id)?.layerIds.some((layerId) => selectedIds.includes(layerId));
  updateTab({ selectedIds, collapsedIds: new Set([...collapsedIds].filter(staysShut)) });
}

export const showProperties = (): void => showInspector('properties');

/** The selected groups, and the selected layers that are not in one of them. */
export function selectedRoots(tab: MapTab): { groupIds: GroupId[]; layerIds: LayerId[] } {
  const groupIds = tab.selectedIds.filter(isGroupId);
  const inGroups = new Set(groupIds.flatMap((id) => groupOf(tab.map, id).layerIds));
  return { groupIds, layerIds: selectedLayers(tab).flatMap(({ id }) => (inGroups.has(id) ? [] : id)) };
}

export function addGroupAtSelection(): void {
  const afterId = activeGroup(requireTab())?.id;
  const added: TreeId[] = [];
  applyEdit('Add group', (transaction) => added.push(addGroup(transaction, afterId)));
  reveal(...added);
}

export function addLayerAtSelection(type: DesignType, label: string): void {
  const tab = requireTab();
  const group = activeGroup(tab);
  const beforeId = idAfter(group?.layerIds ?? [], activeLayer(tab)?.id);
  const added: TreeId[] = [];
  applyEdit(label, (transaction) =>
    added.push(addLayer(transaction, type, { groupId: group?.id ?? addGroup(transaction), beforeId })),
  );
  reveal(...added);
}

const nounFor = ({ selectedIds }: MapTab): string =>
  (selectedIds.some(isGroupId) ? 'group' : 'layer') + (selectedIds.length > 1 ? 's' : '');

export function deleteSelected(): void {
  const tab = requireTab();
  const { groupIds, layerIds } = selectedRoots(tab);
  const rows = tab.map.header.groupIds.flatMap((id): TreeId[] => [id, ...groupOf(tab.map, id).layerIds]);
  applyEdit(`Delete ${nounFor(tab)}`, (transaction) => {
    for (const id of groupIds) deleteGroup(transaction, id);
    for (const id of layerIds) deleteLayer(transaction, id);
  });
  const above = rows[rows.findIndex((id) => tab.selectedIds.includes(id)) - 1];
  if (above) reveal(above);
}

export function duplicateSelected(): void {
  const { groupIds, layerIds } = selectedRoots(requireTab());
  const copies: TreeId[] = [];
  applyEdit(`Duplicate ${nounFor(requireTab())}`, (transaction) => {
    for (const id of groupIds) copies.push(duplicateGroup(transaction, id));
    for (const id of layerIds) copies.push(duplicateLayer(transaction, id));
  });
  reveal(...copies);
}

export function stepSelected(direction: 1 | -1): void {
  const tab = requireTab();
  const { groupIds, layerIds } = selectedRoots(tab);
  applyEdit(`Move ${nounFor(tab)}`, (transaction) => {
    stepGroups(transaction, groupIds, direction);
    stepLayers(transaction, layerIds, direction);
  });
  reveal(...tab.selectedIds);
}

export interface DropPlace {
  readonly id: TreeId;
  readonly side: 'before' | 'after';
}

/** Layers dropped on a group's row go in at its top. */
export function dropSelected({ id, side }: DropPlace): void {
  const tab = requireTab();
  const { groupIds, layerIds } = selectedRoots(tab);
  const group = isGroupId(id) ? groupOf(tab.map, id) : groupOfLayer(tab.map, id);
  if (!group) return;
  applyEdit(`Move ${nounFor(tab)}`, (transaction) => {
    if (groupIds.length > 0)
      return moveGroups(
        transaction,
        groupIds,
        side === 'before' ? group.id : idAfter(tab.map.header.groupIds, group.id),
      );
    const beforeId = isGroupId(id)
      ? (group.layerIds[0] ?? null)
      : side === 'before'
        ? id
        : idAfter(group.layerIds, id);
    moveLayers(transaction, layerIds, { groupId: group.id, beforeId });
  });
  reveal(...tab.selectedIds);
}
