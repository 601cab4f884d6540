import { rectRegion } from '../../model/region.ts';
import { previewBrush } from './brushPreview.ts';
import { copyPart } from './copyPart.ts';
import { dabRegion, takesNib } from './nib.ts';
import { placingDrag } from './placingDrag.ts';
import { dropBrush, setBrush, usableBrush } from './brushState.ts';
import { PENS } from '../../editor/view/overlayPainter.ts';
import { marqueeDrag, strokeDrag } from '../../editor/input/drags.ts';
import { ONE_TILE, rectangleDrag, stampEdit } from './tileEdits.ts';
import type { Tool } from '../../editor/input/tool.ts';

export const brushTool: Tool = {
  id: 'brush',
  title: 'Brush',
  icon: 'brush',
  keys: ['B'],
  layerType: 'tiles',
  usesBrush: true,
  hint: (tab) =>
    usableBrush(tab)
      ? 'Drag to paint · Shift+drag to fill · Right-click to drop the brush'
      : 'Pick a tile, or drag to copy from the map · Shift+drag to erase',
  isEmptyHanded: (tab) => !usableBrush(tab),
  press(input, tab) {
    const brush = usableBrush(tab);
    if (input.shift) return rectangleDrag(input, tab, brush);
    if (!brush)
      return marqueeDrag(input, PENS.copy, (rect) => setBrush(copyPart(tab, rectRegion(rect), 'none')));
    const stroke = strokeDrag(input, {
      label: 'Paint',
      size: brush,
      ...(takesNib(brush) && { covers: (tile) => dabRegion(brush, tile) }),
      pen: PENS.cursor,
      dab: (transaction, tile) => stampEdit(tab, brush, tile)(transaction),
    });
    return placingDrag(stroke, input, tab, brush, true);
  },
  hover({ tile, shift }, tab) {
    const brush = usableBrush(tab);
    if (brush && !shift) previewBrush(tab, brush, tile, (seenIn) => stampEdit(tab, brush, tile, seenIn));
  },
  draw(painter, input, tab) {
    if (!input) return;
    const brush = usableBrush(tab);
    if (brush && !input.shift && takesNib(brush))
      return painter.region(dabRegion(brush, input.tile), PENS.cursor);
    const { width, height } = brush && !input.shift ? brush : ONE_TILE;
    painter.tileRect({ ...input.tile, width, height }, !brush && input.shift ? PENS.erase : PENS.cursor);
  },
  secondaryClick: dropBrush,
};
