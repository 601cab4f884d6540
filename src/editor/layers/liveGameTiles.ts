import { createStore } from 'zustand/vanilla';
import { followGameTiles, writeGameTiles, type GameTile } from '../../edit/layers/gameTiles.ts';
import { physicsGrid } from '../../model/document.ts';
import type { LayerId } from '../../model/ids.ts';
import { applyEdit } from '../editing.ts';
import type { FollowUp } from '../followUps.ts';
import { activeTab, requireTab, tabStore } from '../tabs.ts';

/** By tab id, then by layer. A map file has no place for this, so it lasts while the map is open. */
export const liveStore = createStore<Readonly<Record<string, ReadonlyMap<LayerId, GameTile> | undefined>>>(
  () => ({}),
);

export function makeGameTiles(layerId: LayerId, tile: GameTile, isLive: boolean): void {
  applyEdit(`Game tiles: ${tile.label}`, (transaction) => writeGameTiles(transaction, layerId, tile));
  setLiveTile(layerId, isLive ? tile : null);
}

export function setLiveTile(layerId: LayerId, tile: GameTile | null): void {
  const tabId = requireTab().id;
  const tiles = new Map(liveStore.getState()[tabId]);
  if (tile) tiles.set(layerId, tile);
  else tiles.delete(layerId);
  liveStore.setState({ [tabId]: tiles });
}

export const liveGameTiles: FollowUp = (transaction, before) => {
  const { map } = transaction;
  const tab = tabStore.getState().tabs.find((open) => open.map === before) ?? activeTab();
  const tiles = tab && liveStore.getState()[tab.id];
  // An edit that wrote the game layer itself, such as a shift of the whole map, has said what belongs there.
  if (!tiles || physicsGrid(map, 'game') !== physicsGrid(before, 'game')) return;
  for (const [layerId, tile] of tiles) {
    const [old, grid] = [before.grids.get(layerId), map.grids.get(layerId)];
    if (old && grid && old !== grid) followGameTiles(transaction, layerId, old, tile);
  }
};
