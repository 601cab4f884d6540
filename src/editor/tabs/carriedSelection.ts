import type { History, Step } from '../../edit/history.ts';
import type { Transaction } from '../../edit/transaction.ts';
import { physicsLayer } from '../../model/document.ts';
import { shiftRegion, unionRegions, type Region } from '../../model/region.ts';
import { movedRegion, regionsTakenIn } from '../../model/tileMove.ts';
import { activeTileLayer } from './layerSelection.ts';
import type { MapTab } from './tabs.ts';

/** The selected tiles on both sides of each step that moved tiles, so that the frame goes back and forth with them. */
const carried = new WeakMap<Step, { readonly before: Region; readonly after: Region }>();

/** Where the selected tiles are after a resize, a shift or a splice. Null after any other edit. */
export function selectionAfter({ moves }: Transaction, tab: MapTab): Region | null {
  const layer = activeTileLayer(tab) ?? physicsLayer(tab.map, 'game');
  const own = layer && moves.get(layer.id);
  if (!own) return null;
  // A selection that was dragged over the edge stays whole where the layer grows under it.
  return regionsTakenIn(tab.selectedTiles, tab.map.grids.get(layer.id) ?? own[0].size, own)
    .map(({ region, by }) => shiftRegion(region, by))
    .reduce(unionRegions, own.reduce(movedRegion, tab.selectedTiles));
}

/** Says that the newest step took the selection from one place to another. */
export function noteCarried({ steps }: History, before: Region, after: Region): void {
  const step = steps.at(-1);
  if (step) carried.set(step, { before, after });
}

export function selectionAtStep({ history, selectedTiles }: MapTab, position: number): Region {
  const undone = history.steps
    .slice(Math.max(position, 0), history.position)
    .find((step) => carried.has(step));
  const redone = history.steps
    .slice(history.position, Math.max(position, 0))
    .findLast((step) => carried.has(step));
  return (undone && carried.get(undone)?.before) ?? (redone && carried.get(redone)?.after) ?? selectedTiles;
}
