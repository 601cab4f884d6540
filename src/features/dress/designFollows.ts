import { followPhysics, mendRegion, type Dressed, type Style } from '../../edit/dress/index.ts';
import { followTheme, themeOf, themeRegion } from '../../edit/dress/themes/index.ts';
import { movedGrid } from '../../edit/layers/resize.ts';
import type { Transaction } from '../../edit/transaction.ts';
import { designShowsGameStore } from '../../editor/input/emphasis.ts';
import { watchAll } from '../../editor/shell/watchable.ts';
import type { FollowUp } from '../../editor/tabs/followUps.ts';
import { activeTab, restingMap, tabStore, type MapTab } from '../../editor/tabs/tabs.ts';
import { differingKeys } from '../../model/change.ts';
import { gridOf, physicsLayer, type MapDocument } from '../../model/document.ts';
import type { TileKind } from '../../model/records.ts';
import type { Region } from '../../model/region.ts';
import { changedChunks } from '../../model/tileGrid.ts';
import { dressChoices, followingLayerIds, isFollowing } from './dressChoices.ts';
import { followedGrids, readyStyle, styleAtOnce } from './learning.ts';
import { markUnknown } from './unknownCells.ts';
import { leaveForLater } from './lateFollowing.ts';

/** Work that waited on something may edit a map that is no longer the active one. */
function tabOf(map: MapDocument): MapTab | null {
  const { active, tabs } = tabStore.getState();
  return [active, ...tabs].find((tab) => tab && (tab.map === map || restingMap(tab) === map)) ?? active;
}

/** Tiles that only moved with their layer have not changed. */
function withMoves(before: MapDocument, { moves }: Transaction): MapDocument {
  if (moves.size === 0) return before;
  const grids = [...before.grids].map(
    ([id, grid]) => [id, moves.get(id)?.reduce(movedGrid, grid) ?? grid] as const,
  );
  return { ...before, grids: new Map(grids) };
}

function changedKinds(before: MapDocument, after: MapDocument): Set<TileKind> {
  return new Set(
    differingKeys(before.grids, after.grids).flatMap((id) => {
      const [old, now] = [before.grids.get(id), after.grids.get(id)];
      return changedChunks(old, now).length > 0 ? ((now ?? old)?.kind ?? []) : [];
    }),
  );
}

/** Gives the style that it drew in. A preview goes without one that is still being learnt. */
function drawInStyle(
  edit: Transaction,
  tab: MapTab,
  before: MapDocument,
  isPreview: boolean,
  draw: (style: Style) => Dressed,
): Style | undefined {
  const style = isPreview ? readyStyle(tab, before) : styleAtOnce(tab, before);
  if (!style?.layerIds.every((id) => edit.map.grids.has(id))) return undefined;
  const { unknown } = draw(style);
  const game = physicsLayer(edit.map, 'game');
  markUnknown(tab, edit.settle(), unknown, isPreview, game && edit.moves.get(game.id));
  return style;
}

export const designFollows: FollowUp = (edit, unmoved, isPreview) => {
  const tab = tabOf(unmoved);
  if (!tab || edit.map.grids === unmoved.grids || !isFollowing(tab)) return;
  const before = withMoves(unmoved, edit);
  const kinds = changedKinds(before, edit.map);
  // An edit that draws design itself, as a pasted or moved part does, has said what belongs there.
  if (kinds.size === 0 || kinds.has('design') || leaveForLater(edit, tab, before, isPreview)) return;
  if (themeOf(edit.map) !== undefined) return followTheme(edit, before);

  const style = drawInStyle(edit, tab, unmoved, isPreview, (learnt) => followPhysics(edit, before, learnt));
  for (const id of style?.layerIds ?? []) followedGrids.add(gridOf(edit.settle(), id));
};

export interface Tear {
  /** A theme draws the same again where nothing is amiss, so it gets all that may be. */
  readonly surroundings: Region;
  /** A learnt style would even out what was drawn by hand, so it gets only the cells with new physics beside them. */
  cells(): Region;
}

/** For an edit that copies design along with physics and may tear it, as at an outline or through a tree. */
export function mendDesign(edit: Transaction, tab: MapTab, tear: Tear, isPreview: boolean): void {
  if (!isFollowing(tab)) return;
  if (themeOf(edit.settle()) !== undefined) return themeRegion(edit, tear.surroundings);
  const cells = tear.cells();
  if (cells.size > 0)
    drawInStyle(edit, tab, restingMap(tab), isPreview, (style) => mendRegion(edit, style, cells));
}

export function keepDesignInView(): void {
  const update = (): void => {
    const tab = activeTab();
    if (!tab || tab.gesture) return;
    const hasSource = (): boolean => themeOf(tab.map) !== undefined || followingLayerIds(tab).length > 0;
    const isOn = isFollowing(tab) && hasSource();
    if (isOn !== designShowsGameStore.getState().isOn) designShowsGameStore.setState({ isOn });
  };
  watchAll([tabStore, dressChoices], update);
  update();
}
