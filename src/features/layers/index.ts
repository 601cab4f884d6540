import type { Feature } from '../../editor/feature.ts';
import { onGameTilesMoved } from '../../editor/tabs/gameMoves.ts';
import { onLayerType } from '../../editor/view/slots.ts';
import { layerCommands } from './layerCommands.ts';
import { layerOverlays } from './layerOverlays.ts';
import { liveGameTiles } from './liveGameTiles.ts';
import { layerPicking } from './pickLayer.ts';
import { GameTilesDialog } from './ui/GameTilesDialog.tsx';
import { LayerPanel } from './ui/LayerPanel.tsx';
import { PhysicsSwitcher } from './ui/PhysicsSwitcher.tsx';
import { PropertiesPanel } from './ui/PropertiesPanel.tsx';
import { RenameDialog } from './ui/RenameDialog.tsx';
import { LinesDialog, ResizeDialog, ShiftDialog } from './ui/SizeDialogs.tsx';
import { keepViewOnTiles } from './viewOnResize.ts';

const dialogs = {
  'layer.gameTiles': GameTilesDialog,
  'layer.rename': RenameDialog,
  'layer.resize': ResizeDialog,
  'layer.shift': ShiftDialog,
  'map.lines': LinesDialog,
  'map.resize': ResizeDialog,
  'map.shift': ShiftDialog,
};

declare module '../../editor/shell/dialogs.ts' {
  interface Dialogs extends Record<keyof typeof dialogs, unknown> {}
}

declare module '../../editor/shell/panels.ts' {
  interface ContentsTabs {
    layers: unknown;
  }
}

/** The tree of groups and layers, their properties and their sizes. */
export const layers: Feature = {
  id: 'layers',
  manual: {
    layers: ['panel:layers', 'panel:properties', 'dialog:layer.rename'],
    'layers#resize-and-shift': [
      'dialog:layer.resize',
      'dialog:layer.shift',
      'dialog:map.resize',
      'dialog:map.shift',
    ],
    'layers#rows-and-columns': ['dialog:map.lines'],
    'layers#game-tiles': ['dialog:layer.gameTiles'],
  },
  commands: layerCommands,
  pointerShortcuts: [layerPicking],
  overlays: layerOverlays,
  followUps: [liveGameTiles],
  contents: { id: 'layers', title: 'Layers', Content: LayerPanel },
  parts: [
    { slot: 'edit', Content: PhysicsSwitcher },
    { slot: 'edit', Content: PropertiesPanel, shows: onLayerType(undefined) },
    { slot: 'properties', Content: PropertiesPanel },
  ],
  dialogs,
  start() {
    onGameTilesMoved(keepViewOnTiles);
  },
};
