import { usableBrush } from '../tiles/brushState.ts';
import { PENS } from '../view/overlayPainter.ts';
import { ONE_TILE, rectangleDrag } from './tileEdits.ts';
import type { Tool } from './tool.ts';

export const rectangleTool: Tool = {
  id: 'rectangle',
  title: 'Rectangle',
  icon: 'rectangle',
  keys: ['U'],
  layerType: 'tiles',
  usesBrush: true,
  hint: (tab) =>
    usableBrush(tab) ? 'Drag to fill a rectangle with the brush' : 'No brush: drag to erase a rectangle',
  press: (input, tab) => rectangleDrag(input, tab, usableBrush(tab)),
  draw: (painter, input, tab) =>
    input && painter.tileRect({ ...input.tile, ...ONE_TILE }, usableBrush(tab) ? PENS.cursor : PENS.erase),
};
