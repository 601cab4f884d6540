import { createStore } from 'zustand/vanilla';
import { perTab } from '../../editor/tabs/perTab.ts';
import { physicsGrid } from '../../model/document.ts';
import type { Point } from '../../model/records.ts';
import { forEachPosition, regionArea, regionContains } from '../../model/region.ts';
import { NUMBER_SPACE_LAYERS, type NumberSpace } from '../../model/tileSearch.ts';
import { tileOfWorld, type Camera } from '../../model/view.ts';
import { WIRED_KINDS, circuitsOf, fanOf, fansAt, type Fan } from '../../review/wiring/circuits.ts';
import { patchesOf, type Patch } from '../../review/wiring/patches.ts';
import { activeTileLayer } from '../../editor/tabs/layerSelection.ts';
import { notify } from '../../editor/shell/notices.ts';
import { panelStore } from '../../editor/shell/panels.ts';
import { requireTab, type MapTab } from '../../editor/tabs/tabs.ts';
import { pointerStore } from '../../editor/input/pointer.ts';
import { cameraStore, centerOnTile, gameTileAt, viewCenterWorld } from '../../editor/view/camera.ts';

export const wiringViewStore = createStore(() => ({ showLines: true, showReach: true }));

export interface WiredNumber {
  readonly space: NumberSpace;
  readonly number: number;
}

/** A round of jumps through a fan. It lasts while the view stays where the last jump left it. */
interface Tour {
  readonly fan: Fan;
  readonly stop: number;
  readonly camera: Camera;
  readonly map: MapTab['map'];
}

export const wiringStore = perTab<{ chosen: WiredNumber | null; tour: Tour | null }>(() => ({
  chosen: null,
  tour: null,
}));

const MOST_FANS = 40;
/** A larger selection takes only the patches whose middle it holds. */
const MOST_EXACT_SELECTION_TILES = 2500;

/** In the game's coordinates, whatever group is active. Null during a drag. */
export function hoveredTile(): Point | null {
  const { input, drag } = pointerStore.getState();
  return input && !drag ? gameTileAt(input.screen) : null;
}

export function hoveredFans(tab: MapTab): Fan[] {
  const tile = hoveredTile();
  return tile ? fansAt(tab.map, tile) : [];
}

export function selectedFans(tab: MapTab): Fan[] {
  const { map, selectedTiles } = tab;
  const kind = activeTileLayer(tab)?.kind;
  if (selectedTiles.size === 0 || !kind || kind === 'design') return [];
  const isSmall = regionArea(selectedTiles) <= MOST_EXACT_SELECTION_TILES;
  return WIRED_KINDS.flatMap((wired) => physicsGrid(map, wired) ?? []).flatMap((grid) => {
    const patches = patchesOf(grid);
    const inside = new Set<Patch | undefined>();
    if (isSmall) forEachPosition(selectedTiles, (x, y) => inside.add(patches.at({ x, y })));
    return patches.all
      .filter((patch) => (isSmall ? inside.has(patch) : regionContains(selectedTiles, patch.anchor)))
      .slice(0, MOST_FANS)
      .flatMap((patch) => fanOf(grid, patch) ?? []);
  });
}

/** The fans of the number chosen in the drawer, while that is open. */
export function chosenFans({ map }: MapTab): Fan[] {
  const { chosen } = wiringStore.getState();
  if (!chosen || panelStore.getState().drawerId !== 'wiring') return [];
  const grid = physicsGrid(map, NUMBER_SPACE_LAYERS[chosen.space]);
  const circuit = circuitsOf(map, chosen.space).find(({ number }) => number === chosen.number);
  if (!grid || !circuit) return [];
  const origins = circuit.sources.length > 0 ? circuit.sources : circuit.targets;
  return origins
    .slice(0, chosen.space === 'tune' ? 1 : MOST_FANS)
    .flatMap((patch) => fanOf(grid, patch) ?? []);
}

export function currentTour(tab: MapTab): Tour | null {
  const { tour } = wiringStore.getState();
  return tour?.camera === cameraStore.getState().camera && tour.map === tab.map ? tour : null;
}

// The map moves under a still pointer at each jump; only moving the pointer itself onto a tile starts anew.
let pointerAtJump: Point | undefined;

/** Goes through the partners, nearest first, and then back to where it began. */
export function jumpToPartner(): void {
  const tab = requireTab();
  const pointer = pointerStore.getState().input?.screen;
  const hovered = hoveredFans(tab).at(0);
  const tour = hovered && pointer !== pointerAtJump ? null : currentTour(tab);
  const fan = tour?.fan ?? hovered ?? selectedFans(tab).at(0) ?? chosenFans(tab).at(0);
  if (!fan) return notify('info', 'Point at a tele, checkpoint, button, door or tune zone first.');
  if (fan.partners.length === 0) return notify('info', 'This tile has no partner.');
  const stops = [...fan.partners, fan.origin];
  const stop = ((tour?.stop ?? -1) + 1) % stops.length;
  pointerAtJump = pointer;
  centerOnTile(stops[stop].anchor);
  wiringStore.setState({ tour: { fan, stop, camera: cameraStore.getState().camera, map: tab.map } });
}

/** Centres on the patch after the one that the view is on, or else on the first. */
export function visitNextPatch(patches: readonly Patch[]): void {
  const { x, y } = tileOfWorld(viewCenterWorld());
  const current = patches.findIndex(({ anchor }) => anchor.x === x && anchor.y === y);
  if (patches.length > 0) centerOnTile(patches[(current + 1) % patches.length].anchor);
}
