import { activeTileLayer } from '../../editor/tabs/layerSelection.ts';
import { preferenceStore } from '../../editor/shell/preferences.ts';
import { copyPart, type GivingLayers } from './copyPart.ts';
import { requireTab } from '../../editor/tabs/tabs.ts';
import { usableBrush } from './brushState.ts';
import { holdBrush } from './holdBrush.ts';
import { offerRenumbering } from './renumbering.ts';
import { deleteSelectedTiles, hasSelectedTiles } from './tileSelection.ts';
import { brushFromData, brushToData } from './brushData.ts';
import type { ClipboardKind } from '../../editor/clipboard/clipboardKind.ts';

const givingLayers = (): GivingLayers =>
  preferenceStore.getState().copyQuadsWithTiles ? 'shown' : 'selected';

/** The selected tiles, or else the brush. What is pasted becomes the brush, to be placed with a click. */
export const tileClipboard: ClipboardKind = {
  name: 'tiles',
  canCopy: (tab) =>
    activeTileLayer(tab) !== undefined && (hasSelectedTiles(tab) || usableBrush(tab) !== null),
  copy(tab) {
    const brush = copyPart(tab, tab.selectedTiles, givingLayers()) ?? usableBrush(tab);
    return brush && brushToData(brush);
  },
  cut: () => deleteSelectedTiles('Cut tiles', givingLayers()),
  paste(data) {
    const part = brushFromData(data);
    holdBrush({ ...part, isPasted: true }, { fitsAnyImage: part.fromTabId === requireTab().id });
    offerRenumbering();
  },
};
