import type { Feature } from '../../editor/feature.ts';
import { onLayerType } from '../../editor/view/slots.ts';
import { brushCommands } from './brushCommands.ts';
import { rememberBrushes } from './brushSlots.ts';
import { brushStore } from './brushState.ts';
import { brushTool } from './brushTool.ts';
import { bucketTool } from './bucketTool.ts';
import { eraserTool } from './eraserTool.ts';
import { guardStrandedTiles, landStrandedTiles, reportStrandedTiles } from './floatingTiles.ts';
import { carryPartsBetweenMaps } from './holdBrush.ts';
import { mirrorOverlay } from './mirror.ts';
import { regionTool } from './regionTool.ts';
import { selectionTools } from './selectionTools.ts';
import { shapeTools } from './shapeTools.ts';
import { tileClipboard } from './tileClipboard.ts';
import { tileCommands } from './tileCommands.ts';
import { selectionOverlay, tileBackOut } from './tileSelection.ts';
import { stepTileValue } from './tileValues.ts';
import { ReplaceTileDialog } from './ui/ReplaceTileDialog.tsx';
import { TextBrushDialog } from './ui/TextBrushDialog.tsx';
import { TileOptions } from './ui/TileOptions.tsx';
import { TilePanel } from './ui/TilePanel.tsx';
import { LargePicker } from './ui/TilePicker.tsx';

const tools = [brushTool, eraserTool, bucketTool, ...shapeTools, ...selectionTools, regionTool];

const dialogs = { replaceTile: ReplaceTileDialog, textBrush: TextBrushDialog };

declare module '../../editor/shell/dialogs.ts' {
  interface Dialogs extends Record<keyof typeof dialogs, unknown> {}
}

/** Painting, selecting and copying tiles, with the values of the physics layers. */
export const tiles: Feature = {
  id: 'tiles',
  manual: {
    'tiles#the-brush': ['layer:tiles', 'tool:brush'],
    'tiles#values': ['layer:tele', 'layer:speedup', 'layer:switch'],
    'tiles#tools': [
      'tool:eraser',
      'tool:bucket',
      'tool:line',
      'tool:rectangle',
      'tool:ellipse',
      'tool:select',
      'tool:lasso',
      'tool:wand',
      'dialog:replaceTile',
      'dialog:textBrush',
    ],
    parts: ['tool:region'],
  },
  commands: [...brushCommands, ...tileCommands],
  tools: tools.map((tool) => ({ ...tool, stores: [brushStore] })),
  pointerShortcuts: [{ shiftWheel: (step, { mod, alt }) => stepTileValue(mod ? (alt ? 2 : 1) : 0, step) }],
  overlays: [selectionOverlay, mirrorOverlay],
  followUps: [landStrandedTiles],
  clipboardKinds: [tileClipboard],
  parts: [
    { slot: 'toolOptions', Content: TileOptions, shows: onLayerType('tiles') },
    { slot: 'edit', Content: TilePanel },
    { slot: 'overControls', Content: LargePicker },
  ],
  backOut: tileBackOut,
  start() {
    rememberBrushes();
    reportStrandedTiles();
    guardStrandedTiles();
    carryPartsBetweenMaps();
  },
  dialogs,
};
