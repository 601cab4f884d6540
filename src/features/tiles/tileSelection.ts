import { deleteQuads } from '../../edit/quads/quadList.ts';
import { deleteSources } from '../../edit/sounds.ts';
import type { Turn } from '../../edit/tiles/orientation.ts';
import { regionInLayer } from '../../edit/tiles/groupShift.ts';
import { eraseRegion } from '../../edit/tiles/paint.ts';
import { takeUp, turnFloating } from '../../edit/tiles/floating.ts';
import type { Overlay } from '../../editor/view/overlay.ts';
import { PENS } from '../../editor/view/overlayPainter.ts';
import { gridOf } from '../../model/document.ts';
import type { LayerId } from '../../model/ids.ts';
import {
  EMPTY_REGION,
  intersectRegions,
  rectRegion,
  regionContains,
  subtractRegion,
  unionRegions,
  type Region,
} from '../../model/region.ts';
import { applyEdit } from '../../editor/tabs/editing.ts';
import { activePlacement, activeTileLayer, selectedTileLayerIds } from '../../editor/tabs/layerSelection.ts';
import { requireTab, updateTab, type MapTab } from '../../editor/tabs/tabs.ts';
import type { PointerSample, ToolInput } from '../../editor/input/tool.ts';
import { brushStore, paintOptions, setBrush } from './brushState.ts';
import { contentAmong, type GivingLayers } from './copyPart.ts';
import { carrySelection, expectNoLoss, floatingTiles, strandedTiles } from './floatingTiles.ts';

export const hasSelectedTiles = (tab: MapTab): boolean => tab.selectedTiles.size > 0;

/** The selection in a layer's own tiles, which differ where its group has another offset. */
export const selectionIn = (tab: MapTab, layerId: LayerId): Region =>
  regionInLayer(tab.map, layerId, tab.selectedTiles, activePlacement(tab));

/** Every tile that any of the selected layers has. */
export function wholeLayers(tab: MapTab): Region {
  const grids = selectedTileLayerIds(tab).map((id) => gridOf(tab.map, id));
  return rectRegion({
    x: 0,
    y: 0,
    width: Math.max(...grids.map((grid) => grid.width)),
    height: Math.max(...grids.map((grid) => grid.height)),
  });
}

/** Shift adds to the selection and Alt takes from it. */
export function selectTiles(
  region: Region,
  { shift, alt }: Pick<PointerSample, 'shift' | 'alt'> = { shift: false, alt: false },
): void {
  const tab = requireTab();
  const inside = intersectRegions(region, wholeLayers(tab));
  updateTab({
    selectedTiles: alt
      ? subtractRegion(tab.selectedTiles, inside)
      : shift
        ? unionRegions(tab.selectedTiles, inside)
        : inside,
  });
}

export function deselectTiles(): void {
  updateTab({ selectedTiles: EMPTY_REGION });
}

/** A right click inside the selection is left to the canvas's menu, whose commands act on it. */
export function deselectFromOutside({ tile }: ToolInput, { selectedTiles }: MapTab): boolean {
  if (selectedTiles.size === 0 || regionContains(selectedTiles, tile)) return false;
  deselectTiles();
  return true;
}

/** Erases the selected tiles, with the quads and sources among them. Floating ones leave behind what they covered. */
export function deleteSelectedTiles(label = 'Delete tiles', giving: GivingLayers = 'selected'): void {
  const tab = requireTab();
  const floating = floatingTiles(tab);
  const { quads, sounds } = contentAmong(tab, tab.selectedTiles, giving);
  if (floating) expectNoLoss();
  applyEdit(label, (transaction) => {
    if (floating) takeUp(transaction, floating);
    else eraseRegion(transaction, selectedTileLayerIds(tab), tab.selectedTiles, paintOptions());
    for (const { layer, indices } of quads) deleteQuads(transaction, layer.id, indices);
    for (const { layer, indices } of sounds) deleteSources(transaction, layer.id, indices);
  });
  // The frame would now hold tiles that nobody selected.
  if (floating) deselectTiles();
}

export function turnSelectedTiles(turn: Turn): void {
  const carrying = carrySelection(turn.startsWith('flip') ? 'Flip tiles' : 'Turn tiles');
  carrying?.to((floating) => turnFloating(floating, turn));
  carrying?.commit();
}

export const selectionOverlay: Overlay = {
  draw(painter, tab) {
    if (!activeTileLayer(tab)) return;
    painter.region(tab.selectedTiles, PENS.selection);
    painter.region(strandedTiles(tab), { ...PENS.erase, fill: '#ff7a7a66' });
  },
};

/** Shuts the large picker, or else drops the selection, or else the brush. */
export function tileBackOut(): boolean {
  const { pickerOpen, brush } = brushStore.getState();
  if (pickerOpen) brushStore.setState({ pickerOpen: false });
  else if (hasSelectedTiles(requireTab())) deselectTiles();
  else if (brush) setBrush(null);
  else return false;
  return true;
}
