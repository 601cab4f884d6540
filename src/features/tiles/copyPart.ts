import { settingsOf } from '../../edit/parts/partSettings.ts';
import { sourcesInRegion } from '../../edit/parts/regionSources.ts';
import { quadsInRegion } from '../../edit/quads/regionQuads.ts';
import { copyRegion } from '../../edit/tiles/regionEdits.ts';
import { selectedTileLayerIds, undrawnIds, unselectedLayerIds } from '../../editor/tabs/layerSelection.ts';
import type { MapTab } from '../../editor/tabs/tabs.ts';
import type { Region } from '../../model/region.ts';
import { frameOf, type HeldPart } from './brushPairing.ts';
import { floatingRiders, floatingTiles } from './floatingTiles.ts';

/** The quad and sound layers that give up what they have among the tiles. */
export type GivingLayers = 'none' | 'selected' | 'shown';

export function contentAmong(
  tab: MapTab,
  region: Region,
  giving: GivingLayers,
): { quads: ReturnType<typeof quadsInRegion>; sounds: ReturnType<typeof sourcesInRegion> } {
  if (giving === 'none') return { quads: [], sounds: [] };
  const skippedIds = giving === 'shown' ? undrawnIds(tab) : unselectedLayerIds(tab);
  const riders = region === tab.selectedTiles ? floatingRiders(tab) : undefined;
  return {
    quads: quadsInRegion(tab.map, frameOf(tab), region, skippedIds, riders),
    sounds: sourcesInRegion(tab.map, frameOf(tab), region, skippedIds, riders),
  };
}

/** A region of the selected layers, with all that it needs to be the same in another map. */
export function copyPart(tab: MapTab, region: Region, giving: GivingLayers): HeldPart | null {
  const floating = region === tab.selectedTiles ? floatingTiles(tab) : undefined;
  const tiles = floating?.brush ?? copyRegion(tab.map, selectedTileLayerIds(tab), region, frameOf(tab));
  if (!tiles) return null;
  const { quads, sounds } = contentAmong(tab, region, giving);
  return {
    ...tiles,
    quads: quads.map(({ copy }) => copy),
    sounds: sounds.map(({ copy }) => copy),
    settings: settingsOf(tab.map, tiles),
    fromTabId: tab.id,
  };
}
