import { copyRegion } from '../../edit/tiles/regionEdits.ts';
import { activeTileLayer, selectedTileLayerIds } from '../layerSelection.ts';
import { usableBrush } from '../tiles/brushState.ts';
import { holdBrush, offerRenumbering } from '../tiles/holdBrush.ts';
import { deleteSelectedTiles, hasSelectedTiles } from '../tiles/tileSelection.ts';
import { brushFromData, brushToData } from './brushData.ts';
import type { ClipboardKind } from './clipboardKind.ts';

/** The selected tiles, or else the brush. What is pasted becomes the brush, to be placed with a click. */
export const tileClipboard: ClipboardKind = {
  name: 'tiles',
  canCopy: (tab) =>
    activeTileLayer(tab) !== undefined && (hasSelectedTiles(tab) || usableBrush(tab) !== null),
  copy(tab) {
    const brush = copyRegion(tab.map, selectedTileLayerIds(tab), tab.selectedTiles) ?? usableBrush(tab);
    return brush && brushToData(brush);
  },
  cut: () => deleteSelectedTiles('Cut tiles'),
  paste(data) {
    holdBrush(brushFromData(data));
    offerRenumbering();
  },
};
