import { PENS } from '../../editor/view/overlayPainter.ts';
import { strokeDrag } from '../../editor/input/drags.ts';
import { rectOfTile } from '../../model/region.ts';
import { dabRegion } from './nib.ts';
import { ONE_TILE, rectangleDrag, stampEdit } from './tileEdits.ts';
import type { Tool } from '../../editor/input/tool.ts';

export const eraserTool: Tool = {
  id: 'eraser',
  title: 'Eraser',
  icon: 'eraser',
  keys: ['E'],
  layerType: 'tiles',
  hint: () => 'Drag to erase · Shift+drag to erase a rectangle',
  press(input, tab) {
    if (input.shift) return rectangleDrag(input, tab, null);
    return strokeDrag(input, {
      label: 'Erase',
      size: ONE_TILE,
      covers: (tile) => dabRegion(null, tile),
      pen: PENS.erase,
      dab: (transaction, tile) => stampEdit(tab, null, tile)(transaction),
    });
  },
  draw: (painter, input) =>
    input &&
    (input.shift
      ? painter.tileRect(rectOfTile(input.tile), PENS.erase)
      : painter.region(dabRegion(null, input.tile), PENS.erase)),
};
