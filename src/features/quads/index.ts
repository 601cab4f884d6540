import type { Feature } from '../../editor/feature.ts';
import { onLayerType } from '../../editor/view/slots.ts';
import { quadClipboard } from './quadClipboard.ts';
import { quadCommands } from './quadCommands.ts';
import { quadOverlays } from './quadOverlays.ts';
import { quadBackOut } from './quadSelection.ts';
import { quadTools } from './quadTools.ts';
import { QuadPanel } from './ui/QuadPanel.tsx';

/** Shaping, texturing, slicing and copying quads. */
export const quads: Feature = {
  id: 'quads',
  manual: {
    'quads#quads': ['layer:quads', 'tool:quads'],
    'quads#shaping': ['tool:quadCorners', 'tool:quadSlice', 'tool:quadTexture'],
  },
  commands: quadCommands,
  tools: quadTools,
  overlays: quadOverlays,
  clipboardKinds: [quadClipboard],
  parts: [{ slot: 'edit', Content: QuadPanel, shows: onLayerType('quads') }],
  backOut: quadBackOut,
};
