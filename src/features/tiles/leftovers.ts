import { originOf } from '../../edit/parts/layerOrigin.ts';
import { layersInFrame } from '../../edit/parts/partFrame.ts';
import { regionInLayer } from '../../edit/tiles/groupShift.ts';
import { eraseRegion } from '../../edit/tiles/paint.ts';
import { dismissNotice, notify } from '../../editor/shell/notices.ts';
import { applyEdit } from '../../editor/tabs/editing.ts';
import { undrawnIds } from '../../editor/tabs/layerSelection.ts';
import { activeTab, requireTab } from '../../editor/tabs/tabs.ts';
import { gridOf, type MapContent } from '../../model/document.ts';
import { layerLabel } from '../../model/labels.ts';
import type { TileLayer } from '../../model/records.ts';
import { forEachPosition, type Region } from '../../model/region.ts';
import { containsTile, idAt } from '../../model/tileGrid.ts';
import { counted } from '../../model/words.ts';
import { frameOf, type HeldPart, type Pairing } from './brushPairing.ts';
import { paintOptions } from './brushState.ts';

const NOTICE_KEY = 'leftovers';
const MOST_NAMES = 5;

/** A design layer that fills the whole place behind the players is a backdrop, and clearing it would leave a hole. */
function leftoverCount(map: MapContent, layer: TileLayer, region: Region): number {
  const grid = gridOf(map, layer.id);
  let [filled, empty] = [0, 0];
  forEachPosition(region, (x, y) => {
    if (!containsTile(grid, x, y)) return;
    if (idAt(grid, x, y) === 0) empty++;
    else filled++;
  });
  return empty === 0 && layer.kind === 'design' && originOf(map, layer).depth < 0 ? 0 : filled;
}

/** With its physics and its design, a part from elsewhere is meant to replace what it lands on. */
function replacesAll({ pieces, fromTabId }: HeldPart, pairing: Pairing): boolean {
  const kinds = pieces.filter((_, at) => pairing.pieces[at]).map(({ grid }) => grid.kind);
  return fromTabId !== pairing.tabId && kinds.includes('game') && kinds.includes('design');
}

/** Offers to clear what the layers that a placed part does not go into still have in its place. */
export function offerClearing(part: HeldPart, pairing: Pairing, region: Region): void {
  dismissNotice(NOTICE_KEY);
  const tab = requireTab();
  const [{ map, history }, frame, options] = [tab, frameOf(tab), paintOptions()];
  if (!options.destructive || !replacesAll(part, pairing)) return;
  const left = layersInFrame(map, frame, undrawnIds(tab))
    .filter((layer): layer is TileLayer => layer.type === 'tiles' && !pairing.pieces.includes(layer.id))
    .map((layer) => ({
      layer,
      count: leftoverCount(map, layer, regionInLayer(map, layer.id, region, frame)),
    }))
    .filter(({ count }) => count > 0);
  if (left.length === 0) return;
  const total = left.reduce((sum, { count }) => sum + count, 0);
  const names = [...new Set(left.map(({ layer }) => layerLabel(layer)))];
  const where = names.length > MOST_NAMES ? `${left.length} other layers` : names.join(', ');
  const layerIds = left.map(({ layer }) => layer.id);
  notify('info', `Where the part lies, the map still has ${counted(total, 'tile')} in ${where}.`, {
    key: NOTICE_KEY,
    details: names.length > MOST_NAMES ? names : undefined,
    lasting: true,
    // It outlasts a renumbering, but not an undo or a change of those layers.
    applies() {
      const now = activeTab();
      return (
        now?.id === tab.id &&
        now.history.position >= history.position &&
        layerIds.every((id) => now.map.grids.get(id) === map.grids.get(id))
      );
    },
    action: {
      label: 'Clear them',
      // Clearing Front must not take the part's own hookthroughs out of Game.
      run: () =>
        applyEdit('Clear under the part', (edit) =>
          eraseRegion(edit, layerIds, region, { ...options, hookthrough: false }),
        ),
    },
  });
}
