import { prepareFor, stampQuadsAndSources } from '../../edit/parts/part.ts';
import { stampBrush, type PaintOptions } from '../../edit/tiles/paint.ts';
import type { Operation } from '../../edit/transaction.ts';
import type { Point } from '../../model/records.ts';
import { rectRegion } from '../../model/region.ts';
import { beginGesture } from '../../editor/tabs/editing.ts';
import type { MapTab } from '../../editor/tabs/tabs.ts';
import { landingOf, type HeldPart } from './brushPairing.ts';
import { paintOptions, dropBrush, setBrush, usableBrush } from './brushState.ts';
import { copyPart } from './copyPart.ts';
import { placingDrag } from './placingDrag.ts';
import { marqueeDrag } from '../../editor/input/drags.ts';
import type { Drag, Tool } from '../../editor/input/tool.ts';
import { PENS } from '../../editor/view/overlayPainter.ts';
import { previewBrush } from './brushPreview.ts';

function stamp(tab: MapTab, part: HeldPart, tile: Point, seenIn?: PaintOptions['seenIn']): Operation {
  const landing = landingOf(tab, part, true);
  return (edit) => {
    const { brush, layerIds } = prepareFor(edit, part, landing);
    stampBrush(edit, layerIds, brush, tile, { ...paintOptions(), seenIn });
    stampQuadsAndSources(edit, part, landing, tile);
  };
}

/** Places one copy a click: a stroke of the brush would leave a set of quads on every tile that it passes. */
export const regionTool: Tool = {
  id: 'region',
  menuGroup: 'select',
  title: 'Copy a region with its quads',
  icon: 'duplicate',
  keys: ['Shift+B'],
  layerType: 'tiles',
  usesBrush: true,
  hint: (tab) =>
    usableBrush(tab)
      ? 'Click to place the tiles and their quads · Right-click to drop them'
      : 'Drag to copy tiles and the quads among them',
  press(input, tab) {
    const brush = usableBrush(tab);
    if (!brush)
      return marqueeDrag(input, PENS.copy, (rect) => setBrush(copyPart(tab, rectRegion(rect), 'shown')));
    const gesture = beginGesture('Place region');
    gesture.replace(stamp(tab, brush, input.tile));
    const drag: Drag = {
      move: ({ tile }) => gesture.replace(stamp(tab, brush, tile)),
      release: () => gesture.commit(),
      cancel: () => gesture.cancel(),
    };
    return placingDrag(drag, input, tab, brush, false);
  },
  hover({ tile }, tab) {
    const brush = usableBrush(tab);
    if (brush) previewBrush(tab, brush, tile, (seenIn) => stamp(tab, brush, tile, seenIn));
  },
  draw(painter, input, tab) {
    const { width, height } = usableBrush(tab) ?? { width: 1, height: 1 };
    if (input) painter.tileRect({ ...input.tile, width, height }, PENS.cursor);
  },
  secondaryClick: dropBrush,
};
