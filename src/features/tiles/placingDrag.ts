import { makeRoom, overhangOf } from '../../edit/parts/overhang.ts';
import { prepareFor } from '../../edit/parts/part.ts';
import { brushRegion } from '../../edit/tiles/brush.ts';
import { stampBrush } from '../../edit/tiles/paint.ts';
import type { Drag, ToolInput } from '../../editor/input/tool.ts';
import { dismissNotice, notify } from '../../editor/shell/notices.ts';
import { applyEdit } from '../../editor/tabs/editing.ts';
import { activeTab, requireTab, type MapTab } from '../../editor/tabs/tabs.ts';
import type { Point } from '../../model/records.ts';
import { unionRegions } from '../../model/region.ts';
import { counted } from '../../model/words.ts';
import { chosenPairing, frameOf, landingOf, type HeldPart } from './brushPairing.ts';
import { paintOptions } from './brushState.ts';
import { selectTargets } from './holdBrush.ts';
import { offerClearing } from './leftovers.ts';
import { freshenBrushNumbers, offerRenumberingOf, withdrawRenumbering } from './renumbering.ts';

const NOTICE_KEY = 'overhang';

/**
 * Says how much of a placed part missed its layers, and offers to grow them and paint it again.
 * `onSettled` waits for that, since painting again would take back a renumbering.
 */
function reportOverhang(before: MapTab, part: HeldPart, corner: Point, onSettled: () => void): void {
  const { map } = requireTab();
  const landing = landingOf(before, part, false);
  const options = { ...paintOptions(), frame: landing.frame };
  const { count, sizes } = overhangOf(map, part, landing, corner);
  if (count === 0 || !sizes) onSettled();
  if (count === 0) return dismissNotice(NOTICE_KEY);
  const applies = (): boolean => activeTab()?.map.grids === map.grids;
  const action = sizes && {
    label: 'Make room',
    run() {
      if (!applies()) throw new Error('The map has changed since. Resize it, and paste the part again.');
      applyEdit('Make room', (edit) => {
        makeRoom(edit, sizes);
        const { brush, layerIds } = prepareFor(edit, part, landing);
        stampBrush(edit, layerIds, brush, corner, options);
      });
      dismissNotice(NOTICE_KEY);
      onSettled();
    },
  };
  notify('warning', `Left out ${counted(count, 'tile')} that fell outside the map's layers.`, {
    key: NOTICE_KEY,
    applies,
    action: action ?? undefined,
  });
}

/**
 * For a drag that puts down a pasted part. Afterwards the layers that it made are selected with its others, so that
 * the next selection takes all of it. A stroke leaves copies along its way; otherwise the one copy follows the pointer.
 */
export function placingDrag(
  drag: Drag,
  start: ToolInput,
  tab: MapTab,
  part: HeldPart,
  isStroke: boolean,
): Drag {
  const pairing = chosenPairing(tab, part);
  if (!pairing) return drag;
  let corner = start.tile;
  let region = brushRegion(part, corner);
  return {
    ...drag,
    move(input) {
      drag.move(input);
      if (isStroke) region = unionRegions(region, brushRegion(part, input.tile));
      else [corner, region] = [input.tile, brushRegion(part, input.tile)];
    },
    release(input) {
      drag.release(input);
      selectTargets(pairing);
      // The teleports of a stored brush may well be meant to share their number.
      if (!part.isPasted) return;
      const layerIds = pairing.pieces
        .filter((id) => id !== null)
        .filter((id) => requireTab().map.layers.has(id));
      const makeOffers = (): void => {
        offerClearing(part, pairing, region);
        offerRenumberingOf({ layerIds, region, frame: frameOf(tab) });
      };
      withdrawRenumbering();
      reportOverhang(tab, part, corner, makeOffers);
      if (part.takesFreshNumbers) freshenBrushNumbers();
    },
  };
}
