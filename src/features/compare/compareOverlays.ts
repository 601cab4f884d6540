import { boundsOf } from '../../model/quadGeometry.ts';
import { grownRect, intersectRects } from '../../model/region.ts';
import type { ChangeKind } from '../../review/diff/differences.ts';
import { projectionOf } from '../../editor/view/camera.ts';
import type { Overlay } from '../../editor/view/overlay.ts';
import type { Pen } from '../../editor/view/overlayPainter.ts';
import { compareStore } from './comparison.ts';
import { groupOfDifference } from './stops.ts';

/** Each kind has its own line as well as its own colour. */
const CHANGE_PENS: Readonly<Record<ChangeKind, Pen>> = {
  changed: { stroke: '#ffc861', fill: '#ffc86133', widthPx: 2 },
  added: { stroke: '#7ed99a', fill: '#7ed99a26', widthPx: 2, dashPx: [9, 4] },
  removed: { stroke: '#ff8b85', fill: '#ff8b8526', widthPx: 2, dashPx: [2, 4] },
};
const CURRENT_PEN: Pen = { stroke: '#ffffff' };
const CURRENT_MARGIN_PX = 5;

const changeMarks: Overlay = {
  stores: [compareStore],
  draw(painter) {
    const { comparison, highlighting } = compareStore.getState();
    if (!comparison || !highlighting) return;
    const { before, after, differences, stops, stopIndex } = comparison;
    const current = stopIndex < 0 ? undefined : stops[stopIndex];
    // The visited one goes last, or the marks of other layers in the same place would cover its name.
    const others = differences.filter((difference) => difference !== current?.difference);
    for (const difference of current ? [...others, current.difference] : others) {
      const isCurrent = difference === current?.difference;
      // A whole layer's marks would bury the others, so they wait until it is visited.
      if (difference.change !== 'changed' && !isCurrent) continue;
      const group = groupOfDifference(difference, before, after);
      if (!group) continue;
      const inGroup = painter.in(projectionOf(group));
      const { visible, screenPerWorld } = inGroup.projection;
      if (difference.cells) inGroup.region(difference.cells, CHANGE_PENS[difference.change]);
      for (const { change, outline } of difference.shapes ?? [])
        if (intersectRects(boundsOf(outline), visible))
          inGroup.line(outline, { ...CHANGE_PENS[change], fill: undefined }, true);
      if (!isCurrent || !current.world) continue;
      const frame = grownRect(current.world, CURRENT_MARGIN_PX / screenPerWorld);
      inGroup.rect(frame, CURRENT_PEN);
      inGroup.label(frame, difference.name);
    }
  },
};

export const compareOverlays: readonly Overlay[] = [changeMarks];
