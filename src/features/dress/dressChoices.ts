import { gridLayers } from '../../edit/dress/index.ts';
import { themeOf } from '../../edit/dress/themes/index.ts';
import { onGameTilesMoved } from '../../editor/tabs/gameMoves.ts';
import { sideData } from '../../editor/tabs/sideData.ts';
import type { MapTab } from '../../editor/tabs/tabs.ts';
import type { MapDocument } from '../../model/document.ts';
import type { LayerId } from '../../model/ids.ts';
import type { TileLayer } from '../../model/records.ts';
import { EMPTY_REGION, type Region } from '../../model/region.ts';
import { movedRegion, reversedBlocks } from '../../model/tileMove.ts';

/** What a person chose for one map. */
interface DressChoices {
  /** It holds only under the theme that it was set under, so a new theme starts out following. */
  readonly following?: { readonly isOn: boolean; readonly themeId: string | undefined };
  /** The layers that do not follow. A new layer therefore does. */
  readonly restingIds?: readonly LayerId[];
  /** The part to learn from, in the game layer's tiles. */
  readonly example?: Region;
}

export const dressChoices = sideData<DressChoices>('dressing', 1);

function choose(tab: MapTab, choices: DressChoices): void {
  dressChoices.setIn(tab, { ...dressChoices.in(tab), ...choices });
}

export function isFollowing(tab: MapTab): boolean {
  const [themeId, following] = [themeOf(tab.map), dressChoices.in(tab)?.following];
  return following && following.themeId === themeId ? following.isOn : themeId !== undefined;
}

export function setFollowing(tab: MapTab, isOn: boolean): void {
  choose(tab, { following: { isOn, themeId: themeOf(tab.map) } });
}

/** Why a layer on the game's grid is never dressed, if it is not. */
export function whyNeverDressed({ automapper, aids }: TileLayer): string | undefined {
  if (typeof aids?.liveTileId === 'number') return 'It makes game tiles';
  if (automapper?.automatic && typeof aids?.referenceId === 'number') return 'The automapper draws it';
  return undefined;
}

export function followingLayerIds(tab: MapTab, map: MapDocument = tab.map): LayerId[] {
  const restingIds = dressChoices.in(tab)?.restingIds;
  return gridLayers(map)
    .filter((layer) => !restingIds?.includes(layer.id) && !whyNeverDressed(layer))
    .map(({ id }) => id);
}

export function setLayerFollows(tab: MapTab, layerId: LayerId, follows: boolean): void {
  const others = dressChoices.in(tab)?.restingIds?.filter((id) => id !== layerId) ?? [];
  choose(tab, { restingIds: follows ? others : [...others, layerId] });
}

export const exampleOf = (tab: MapTab): Region => dressChoices.in(tab)?.example ?? EMPTY_REGION;

export function setExample(tab: MapTab, region: Region): void {
  choose(tab, { example: region.size > 0 ? region : undefined });
}

export function keepExampleOnItsTiles(): void {
  onGameTilesMoved((tab, move, isUndone) => {
    if (exampleOf(tab).size === 0) return;
    const { blocks } = move;
    const sizeBefore = {
      width: Math.max(0, ...blocks.map(({ from }) => from.x + from.width)),
      height: Math.max(0, ...blocks.map(({ from }) => from.y + from.height)),
    };
    const way = isUndone ? { ...reversedBlocks(move), size: sizeBefore } : move;
    setExample(tab, movedRegion(exampleOf(tab), way));
  });
}
