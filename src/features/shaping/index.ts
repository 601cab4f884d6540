import type { Feature } from '../../editor/feature.ts';
import { nudgeCommands } from './nudging.ts';
import { dropRuler, rulerTool } from './ruler.ts';
import { selectionCommands } from './selectionCommands.ts';
import { stretchTool } from './stretchTool.ts';
import { asideOverlay, viewingCommands } from './viewing.ts';

/** Stretching, reshaping, nudging and measuring what is already built. */
export const shaping: Feature = {
  id: 'shaping',
  manual: { 'tiles#stretching': ['tool:stretch'], 'tiles#the-ruler': ['tool:ruler'] },
  commands: [...selectionCommands, ...nudgeCommands, ...viewingCommands],
  tools: [stretchTool, rulerTool],
  overlays: [asideOverlay],
  backOut: dropRuler,
};
