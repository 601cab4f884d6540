import type { Operation } from '../../edit/transaction.ts';
import type { Point } from '../../model/records.ts';
import { intersectRegions, regionArea, regionContains, type Region } from '../../model/region.ts';
import { applyEdit, showPreview } from '../../editor/tabs/editing.ts';
import type { MapTab } from '../../editor/tabs/tabs.ts';
import { dropBrush, usableBrush } from './brushState.ts';
import { PENS } from '../../editor/view/overlayPainter.ts';
import { joinedTilesAt } from './joinedTiles.ts';
import { paintEdit } from './tileEdits.ts';
import type { Tool } from '../../editor/input/tool.ts';

/** A larger area is previewed by its outline alone, so that moving the pointer stays smooth. */
const LARGEST_PAINTED_PREVIEW_TILES = 20_000;

/** The joined tiles under the pointer; from inside a selection, only those within it. */
function areaAt(tab: MapTab, tile: Point): Region {
  const region = joinedTilesAt(tab, tile);
  return regionContains(tab.selectedTiles, tile) ? intersectRegions(region, tab.selectedTiles) : region;
}

const fillEdit = (tab: MapTab, tile: Point): Operation =>
  paintEdit(tab, usableBrush(tab), areaAt(tab, tile), tile);

export const bucketTool: Tool = {
  id: 'bucket',
  title: 'Bucket fill',
  icon: 'bucket',
  keys: ['G'],
  layerType: 'tiles',
  usesBrush: true,
  hint: (tab) =>
    usableBrush(tab) ? 'Click to fill the outlined area' : 'No brush: a click erases the outlined area',
  press({ tile }, tab) {
    applyEdit('Bucket fill', fillEdit(tab, tile));
    return null;
  },
  hover({ tile }, tab) {
    if (usableBrush(tab) && regionArea(areaAt(tab, tile)) <= LARGEST_PAINTED_PREVIEW_TILES)
      showPreview(fillEdit(tab, tile));
  },
  draw: (painter, input, tab) =>
    input &&
    painter.region(areaAt(tab, input.tile), usableBrush(tab) ? { ...PENS.copy, dashPx: [] } : PENS.erase),
  secondaryClick: dropBrush,
};
