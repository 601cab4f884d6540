import { addBorder, cleanUpGameTiles } from '../../edit/layers/gameTiles.ts';
import { canDuplicate, type DesignType } from '../../edit/layers/structure.ts';
import { spliceMap, type Axis } from '../../edit/layers/wholeMap.ts';
import { ensurePhysicsLayer } from '../../edit/physicsLayers.ts';
import { gameGroup, layerOf, physicsLayer } from '../../model/document.ts';
import { regionBounds } from '../../model/region.ts';
import { WORLD_PER_TILE } from '../../model/records.ts';
import type { Command } from '../../editor/commands/command.ts';
import { openDialog, type DialogId } from '../../editor/shell/dialogs.ts';
import { applyEdit } from '../../editor/tabs/editing.ts';
import { activePlacement, activeTileLayer } from '../../editor/tabs/layerSelection.ts';
import { notify } from '../../editor/shell/notices.ts';
import { requireTab, type MapTab } from '../../editor/tabs/tabs.ts';
import { imageLayerIds } from '../images/layerImages.ts';
import {
  addGroupAtSelection,
  addLayerAtSelection,
  deleteSelected,
  duplicateSelected,
  selectedRoots,
  showProperties,
  stepSelected,
} from './treeActions.ts';

const hasSelection = (tab: MapTab): boolean => tab.selectedIds.length > 0;
const hasGame = ({ map }: MapTab): boolean => physicsLayer(map, 'game') !== undefined;

function addCommand(id: string, type: DesignType, title: string): Command {
  return { id, title, menu: ['Layer', 'add'], run: () => addLayerAtSelection(type, title) };
}

function dialogCommand(
  id: DialogId,
  title: string,
  menu: Command['menu'],
  enabled: Command['enabled'],
): Command {
  return { id, title, menu, enabled, run: () => openDialog(id) };
}

/** The columns or rows of the game layer that the selection spans. */
export function selectedLines(tab: MapTab, axis: Axis): { atTile: number; count: number } | null {
  const bounds = regionBounds(tab.selectedTiles);
  const group = activePlacement(tab);
  if (!bounds || group?.parallax[axis] !== 100) return null;
  return {
    atTile: Math.round(bounds[axis] - group.offset[axis] / WORLD_PER_TILE),
    count: axis === 'x' ? bounds.width : bounds.height,
  };
}

export function spliceLines(axis: Axis, atTile: number, count: number): void {
  applyEdit(`${count > 0 ? 'Insert' : 'Delete'} ${axis === 'x' ? 'columns' : 'rows'}`, (transaction) =>
    spliceMap(transaction, axis, atTile, count),
  );
}

function lineCommand(id: string, title: string, axis: Axis, sign: 1 | -1): Command {
  return {
    id,
    title,
    menu: ['Map', 'At the selection>'],
    enabled: (tab) => tab.selectedTiles.size > 0 && activePlacement(tab)?.parallax[axis] === 100,
    run() {
      const lines = selectedLines(requireTab(), axis);
      if (lines) spliceLines(axis, lines.atTile, sign * lines.count);
    },
  };
}

export const addCommands: readonly Command[] = [
  {
    id: 'layer.addGroup',
    title: 'Add group',
    icon: 'group',
    menu: ['Layer', 'add'],
    run: addGroupAtSelection,
  },
  addCommand('layer.addTiles', 'tiles', 'Add tile layer'),
  addCommand('layer.addQuads', 'quads', 'Add quad layer'),
  addCommand('layer.addSounds', 'sounds', 'Add sound layer'),
];

export const structureCommands: readonly Command[] = [
  {
    id: 'layer.duplicate',
    title: 'Duplicate layer or group',
    icon: 'duplicate',
    menu: ['Layer', 'arrange'],
    enabled: (tab) =>
      hasSelection(tab) && selectedRoots(tab).layerIds.every((id) => canDuplicate(layerOf(tab.map, id))),
    run: duplicateSelected,
  },
  {
    id: 'layer.delete',
    title: 'Delete layer or group',
    icon: 'delete',
    menu: ['Layer', 'arrange'],
    enabled: (tab) =>
      hasSelection(tab) &&
      !tab.selectedIds.some(
        (id) => id === physicsLayer(tab.map, 'game')?.id || id === gameGroup(tab.map)?.id,
      ),
    run: deleteSelected,
  },
  {
    ...dialogCommand(
      'layer.rename',
      'Rename…',
      ['Layer', 'arrange'],
      (tab) => hasSelection(tab) && (activeTileLayer(tab)?.kind ?? 'design') === 'design',
    ),
    keys: ['F2'],
  },
  {
    id: 'layer.moveUp',
    title: 'Move up',
    icon: 'up',
    keys: ['Mod+ArrowUp'],
    menu: ['Layer', 'arrange'],
    enabled: hasSelection,
    run: () => stepSelected(-1),
  },
  {
    id: 'layer.moveDown',
    title: 'Move down',
    icon: 'down',
    keys: ['Mod+ArrowDown'],
    menu: ['Layer', 'arrange'],
    enabled: hasSelection,
    run: () => stepSelected(1),
  },
  { id: 'layer.properties', title: 'Show properties', run: showProperties },
  dialogCommand(
    'layer.chooseImage',
    'Choose image…',
    ['Layer', 'content'],
    (tab) => imageLayerIds(tab).length > 0,
  ),
  dialogCommand(
    'layer.resize',
    'Resize layer…',
    ['Layer', 'content'],
    (tab) => activeTileLayer(tab) !== undefined,
  ),
  dialogCommand(
    'layer.shift',
    'Shift layer…',
    ['Layer', 'content'],
    (tab) => activeTileLayer(tab) !== undefined,
  ),
  {
    id: 'layer.border',
    title: 'Add a border',
    menu: ['Layer', 'content'],
    run() {
      const layer = activeTileLayer(requireTab());
      applyEdit('Add a border', (transaction) =>
        addBorder(transaction, layer?.kind === 'design' ? layer.id : ensurePhysicsLayer(transaction, 'game')),
      );
    },
  },
  dialogCommand(
    'layer.gameTiles',
    'Game tiles from this layer…',
    ['Layer', 'content'],
    (tab) => activeTileLayer(tab)?.kind === 'design',
  ),
  dialogCommand('map.resize', 'Resize map…', ['Map', 'size'], hasGame),
  dialogCommand('map.shift', 'Shift map…', ['Map', 'size'], hasGame),
  dialogCommand('map.lines', 'Insert or delete rows and columns…', ['Map', 'size'], hasGame),
  lineCommand('map.insertRows', 'Insert rows above the selection', 'y', 1),
  lineCommand('map.insertColumns', 'Insert columns left of the selection', 'x', 1),
  lineCommand('map.deleteRows', 'Delete the selected rows', 'y', -1),
  lineCommand('map.deleteColumns', 'Delete the selected columns', 'x', -1),
  {
    id: 'map.cleanUpGameTiles',
    title: 'Clean up game tiles',
    menu: ['Map', 'size'],
    enabled: hasGame,
    run() {
      let cleared = 0;
      applyEdit('Clean up game tiles', (transaction) => (cleared = cleanUpGameTiles(transaction)));
      notify('info', `Wall and death tiles cleared where the game group has no other tile: ${cleared}.`);
    },
  },
];
