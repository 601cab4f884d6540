import type { ComponentType } from 'react';
import { GameTilesDialog } from './GameTilesDialog.tsx';
import { ImageDialog } from './ImageDialog.tsx';
import { RenameDialog } from './RenameDialog.tsx';
import { LinesDialog, ResizeDialog, ShiftDialog } from './SizeDialogs.tsx';

export const layerDialogs: Readonly<Record<string, ComponentType>> = {
  'layer.chooseImage': ImageDialog,
  'layer.gameTiles': GameTilesDialog,
  'layer.rename': RenameDialog,
  'layer.resize': ResizeDialog,
  'layer.shift': ShiftDialog,
  'map.lines': LinesDialog,
  'map.resize': ResizeDialog,
  'map.shift': ShiftDialog,
};
