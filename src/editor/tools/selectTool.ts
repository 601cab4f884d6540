import { connectedRegion } from '../../edit/tiles/flood.ts';
import { gridOf } from '../../model/document.ts';
import type { Point } from '../../model/records.ts';
import { EMPTY_REGION, rectRegion, type Region } from '../../model/region.ts';
import { idAt } from '../../model/tileGrid.ts';
import { activeTileLayer } from '../layerSelection.ts';
import { updateTab, type Tab } from '../tabs.ts';
import { PENS } from '../view/overlayPainter.ts';
import { marqueeDrag } from './drags.ts';
import type { Tool } from './tool.ts';

function patchAt(tab: Tab, tile: Point): Region {
  const layer = activeTileLayer(tab);
  const grid = layer && gridOf(tab.map, layer.id);
  return grid && idAt(grid, tile.x, tile.y) !== 0 ? connectedRegion(grid, tile) : EMPTY_REGION;
}

export const selectTool: Tool = {
  id: 'select',
  title: 'Select',
  icon: 'select',
  keys: ['V'],
  layerType: 'tiles',
  hint: () => 'Click a patch of tiles or drag a rectangle, then change their values on the right',
  press: (input, tab) =>
    marqueeDrag(input, PENS.selection, (rect) => {
      updateTab({ selectedTiles: rect.width * rect.height === 1 ? patchAt(tab, rect) : rectRegion(rect) });
    }),
  secondaryClick: () => updateTab({ selectedTiles: EMPTY_REGION }),
};
