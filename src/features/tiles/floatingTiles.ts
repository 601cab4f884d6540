import type { Riders } from '../../edit/parts/partFrame.ts';
import { carryRiders, ridersIn } from '../../edit/parts/riders.ts';
import {
  carry,
  floatingRegion,
  landInNewRoom,
  layersTouchedBy,
  lift,
  strandedRegion,
  type Floating,
} from '../../edit/tiles/floating.ts';
import { askBeforeOmitting } from '../../editor/files/saving.ts';
import { guardLeaving } from '../../editor/shell/leaving.ts';
import { dismissNotice, notify } from '../../editor/shell/notices.ts';
import { beginGesture } from '../../editor/tabs/editing.ts';
import type { FollowUp } from '../../editor/tabs/followUps.ts';
import { selectedTileLayerIds, unselectedLayerIds } from '../../editor/tabs/layerSelection.ts';
import { activeTab, requireTab, tabStore, updateTab, type MapTab } from '../../editor/tabs/tabs.ts';
import { gridOf, type MapDocument } from '../../model/document.ts';
import { EMPTY_REGION, regionArea, type Region } from '../../model/region.ts';
import { sameGrid } from '../../model/tileGrid.ts';
import { counted } from '../../model/words.ts';
import { frameOf } from './brushPairing.ts';
import { paintOptions } from './brushState.ts';

interface Afloat {
  readonly floating: Floating;
  readonly riders: Riders;
  /** The map with the tiles where they float. */
  readonly shown: MapDocument;
  readonly stranded: Region;
}

/** By the selection that frames them. Undo brings a selection back, and so its tiles float again. */
const afloatIn = new WeakMap<Region, Afloat>();

/** Tiles float until the selection changes, of tiles or of layers, or another edit changes their layers. */
function afloat(tab: MapTab): Afloat | undefined {
  const found = afloatIn.get(tab.selectedTiles);
  if (found?.floating.layerIds.join() !== selectedTileLayerIds(tab).join()) return undefined;
  const isUnchanged = layersTouchedBy(found.floating).every(
    (id) => tab.map.grids.has(id) && sameGrid(gridOf(tab.map, id), gridOf(found.shown, id)),
  );
  return isUnchanged ? found : undefined;
}

export const floatingTiles = (tab: MapTab): Floating | undefined => afloat(tab)?.floating;

export const floatingRiders = (tab: MapTab): Riders | undefined => afloat(tab)?.riders;

/** Where floating tiles would be lost if they were put down. */
export const strandedTiles = (tab: MapTab): Region => afloat(tab)?.stranded ?? EMPTY_REGION;

export interface Carrying {
  /** Shows the tiles changed, counting from where the carrying began. */
  to(change: (floating: Floating) => Floating): void;
  /** False once another edit, such as a key's, has ended it. */
  isOpen(): boolean;
  commit(): void;
  cancel(): void;
}

/** Begins one undo step that moves or turns the selected tiles, with the quads and sources of selected layers. Null if there are none. */
export function carrySelection(label: string): Carrying | null {
  const tab = requireTab();
  const options = paintOptions();
  const from = floatingTiles(tab) ?? lift(tab.map, selectedTileLayerIds(tab), tab.selectedTiles, options);
  if (!from) return null;
  const frame = frameOf(tab);
  const riders = floatingRiders(tab) ?? ridersIn(tab.map, frame, tab.selectedTiles, unselectedLayerIds(tab));
  const gesture = beginGesture(label);
  const gestureId = requireTab().gesture?.id;
  const isOpen = (): boolean => activeTab()?.gesture?.id === gestureId;
  function cancel(): void {
    if (isOpen()) updateTab({ selectedTiles: tab.selectedTiles });
    gesture.cancel();
  }
  function to(change: (floating: Floating) => Floating): void {
    if (!from) return;
    const floating = change({ ...from, options });
    try {
      gesture.replace((transaction) => {
        carry(transaction, from, floating);
        const turns = floating.turns.slice(from.turns.length);
        carryRiders(transaction, riders, {
          frame,
          from: from.topLeft,
          to: floating.topLeft,
          size: from.brush,
          turns,
        });
      });
    } catch (error) {
      cancel();
      throw error;
    }
    const selectedTiles = floatingRegion(floating);
    afloatIn.set(selectedTiles, {
      floating,
      riders,
      shown: requireTab().map,
      stranded: strandedRegion(floating),
    });
    updateTab({ selectedTiles });
  }
  return { to, isOpen, commit: () => gesture.commit(), cancel };
}

const NOTICE_KEY = 'stranded tiles';

/** What the notice last said, and how many of those tiles the edit under way has found room for. */
let last: { tab: MapTab; count: number; landedCount?: number } | null = null;

/** Enlarging the map is the natural answer to tiles without room, so it must not be what loses them. */
export const landStrandedTiles: FollowUp = (transaction, before, isPreview) => {
  const tab = activeTab();
  const found = tab?.map === before && transaction.moves.size > 0 ? afloat(tab) : undefined;
  if (!found?.stranded.size) return;
  const landedCount = landInNewRoom(transaction, found.floating);
  if (last && !isPreview) last = { ...last, landedCount };
};

/** For an edit that takes the floating tiles away on purpose. */
export function expectNoLoss(): void {
  last = null;
  dismissNotice(NOTICE_KEY);
}

function describeUnsavable(tab: MapTab): string | null {
  const count = regionArea(strandedTiles(tab));
  return count > 0
    ? `The file would lack ${counted(count, 'floating tile')} without room, marked in red. Move the selection on to keep what is marked.`
    : null;
}

/** Tiles without room are in neither a saved file nor the autosave. */
export function guardStrandedTiles(): void {
  askBeforeOmitting(describeUnsavable);
  guardLeaving(() => tabStore.getState().tabs.some((tab) => strandedTiles(tab).size > 0));
}

/** Says how many tiles have no room while they float, and that they are gone once they are put down. */
export function reportStrandedTiles(): void {
  tabStore.subscribe(({ active: tab }) => {
    if (tab?.gesture) return;
    const [previous, count] = [last, tab ? regionArea(strandedTiles(tab)) : 0];
    last = tab && count > 0 ? { tab, count } : null;
    if (count === (previous?.count ?? 0)) return;
    if (count > 0) {
      const message = `No room for ${counted(count, 'tile')}, marked in red. Move the selection on or make room, or what is marked will be lost when you deselect.`;
      return notify('warning', message, { key: NOTICE_KEY, lasting: true });
    }
    dismissNotice(NOTICE_KEY);
    const wasPutDown =
      tab &&
      tab.id === previous?.tab.id &&
      !afloat(tab) &&
      tab.history.position >= previous.tab.history.position;
    const lostCount = wasPutDown ? previous.count - (previous.landedCount ?? 0) : 0;
    if (lostCount > 0)
      notify(
        'warning',
        `Left out ${counted(lostCount, 'tile')} that had no room. Undo takes the move back.`,
        {
          key: NOTICE_KEY,
        },
      );
  });
}
