import { prepareFor } from '../../edit/parts/part.ts';
import type { Brush } from '../../edit/tiles/brush.ts';
import { eraseRegion, fillRegion, type PaintOptions } from '../../edit/tiles/paint.ts';
import { scattered } from '../../edit/tiles/scatter.ts';
import type { Operation } from '../../edit/transaction.ts';
import type { Point } from '../../model/records.ts';
import { rectBetween, rectRegion, type Region } from '../../model/region.ts';
import { selectedTileLayerIds } from '../../editor/tabs/layerSelection.ts';
import type { MapTab } from '../../editor/tabs/tabs.ts';
import { landingOf, type HeldPart } from './brushPairing.ts';
import { brushStore, paintOptions } from './brushState.ts';
import { PENS } from '../../editor/view/overlayPainter.ts';
import { spanDrag } from '../../editor/input/drags.ts';
import type { Drag, ToolInput } from '../../editor/input/tool.ts';
import { withReflections } from './mirror.ts';
import { dabRegion, isScattered } from './nib.ts';

export const ONE_TILE = { width: 1, height: 1 };

/** Paints a region of the selected layers with the repeated brush, or erases it when there is no brush. */
export function paintEdit(
  tab: MapTab,
  part: HeldPart | null,
  region: Region,
  origin: Point,
  seenIn?: PaintOptions['seenIn'],
): Operation {
  return (transaction) => {
    // A part adds the layers that it lacks, which must not bring back one that was deleted under the stroke.
    if (selectedTileLayerIds(tab).some((id) => !transaction.map.layers.has(id)))
      throw new Error('Its layer is gone.');
    const { brush, layerIds } = part
      ? prepareFor(transaction, part, landingOf(tab, part, false))
      : { brush: null, layerIds: selectedTileLayerIds(tab) };
    const options = { ...paintOptions(), seenIn };
    const whole =
      brush && isScattered(part)
        ? // Each stroke rolls other dice, and its preview rolls the same.
          scattered(brush, region, brushStore.getState().nib.scatterPercent / 100, tab.history.position)
        : { brush, region, origin };
    for (const painting of whole ? withReflections(whole) : []) {
      if (painting.brush)
        fillRegion(transaction, layerIds, painting.brush, painting.region, painting.origin, options);
      else eraseRegion(transaction, layerIds, painting.region, options);
    }
  };
}

export function stampEdit(
  tab: MapTab,
  brush: Brush | null,
  tile: Point,
  seenIn?: PaintOptions['seenIn'],
): Operation {
  return paintEdit(tab, brush, dabRegion(brush, tile), tile, seenIn);
}

export function rectangleDrag(input: ToolInput, tab: MapTab, brush: Brush | null): Drag {
  return spanDrag(
    input,
    brush ? 'Fill rectangle' : 'Erase rectangle',
    brush ? PENS.cursor : PENS.erase,
    (from, to) => {
      const rect = rectBetween(from, to);
      return paintEdit(tab, brush, rectRegion(rect), rect);
    },
  );
}
