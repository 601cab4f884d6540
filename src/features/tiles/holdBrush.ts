import { originOf } from '../../edit/parts/layerOrigin.ts';
import { sameImage } from '../../edit/parts/likeness.ts';
import {
  findTargets,
  hasQuadsOrSources,
  isFilled,
  reasonToLeaveOut,
  type Target,
  type Targets,
} from '../../edit/parts/part.ts';
import { sameParallax } from '../../edit/tiles/groupShift.ts';
import { layersForPieces } from '../../edit/tiles/pairing.ts';
import { chooseTool, currentTool, toolStore } from '../../editor/input/tools.ts';
import { notify } from '../../editor/shell/notices.ts';
import { watchAll } from '../../editor/shell/watchable.ts';
import { activeTileLayer, select, selectedTileLayerIds } from '../../editor/tabs/layerSelection.ts';
import { activeTab, requireTab, tabStore, type MapTab } from '../../editor/tabs/tabs.ts';
import { layerOf, physicsLayer } from '../../model/document.ts';
import type { LayerId } from '../../model/ids.ts';
import { GAME_PLACEMENT } from '../../model/view.ts';
import { chosenPairing, frameOf, targetsOf, type HeldPart } from './brushPairing.ts';
import { brushStore, setBrush } from './brushState.ts';
import { deselectTiles } from './tileSelection.ts';

const present = (targets: readonly Target[]): LayerId[] => targets.filter((id) => id !== null);

/**
 * Selects the layers that a part goes into, so that the next copy takes all of it again.
 * Tools need a tile layer, so until one exists Game stands in.
 */
export function selectTargets({ pieces, quads, sounds }: Targets): void {
  const tab = requireTab();
  const gameId = physicsLayer(tab.map, 'game')?.id;
  const activeId = activeTileLayer(tab)?.id;
  const rank = (id: LayerId): number => (id === activeId ? 2 : Number(id === gameId));
  const existing = (targets: readonly Target[]): LayerId[] =>
    present(targets).filter((id) => tab.map.layers.has(id));
  const [tileIds, otherIds] = [existing(pieces), existing([...quads, ...sounds])];
  if (tileIds.length > 0) select(...otherIds, ...tileIds.sort((a, b) => rank(a) - rank(b)));
  else if (gameId) select(...otherIds, gameId);
}

/** The pairing holds for the layers that are selected now. */
function withPairing(part: HeldPart, targets: Targets): HeldPart {
  const tab = requireTab();
  const addedIds = present(targets.pieces).filter((id) => !tab.map.layers.has(id));
  return {
    ...part,
    pairing: { ...targets, tabId: tab.id, selectedIds: selectedTileLayerIds(tab), addedIds },
  };
}

function paired(part: HeldPart, targets: Targets): HeldPart {
  selectTargets(targets);
  return withPairing(part, targets);
}

/** One layer's tiles go into the selected layer, unless they come from another map and would look wrong there. */
function selectedTarget(tab: MapTab, part: HeldPart, fitsAnyImage: boolean): Target {
  const [id] = part.pieces.length === 1 ? layersForPieces(tab.map, part, selectedTileLayerIds(tab)) : [];
  const [layer, origin] = [id && layerOf(tab.map, id), part.pieces.at(0)?.origin];
  if (!layer || layer.type !== 'tiles') return null;
  return fitsAnyImage || !origin || sameImage(origin, originOf(tab.map, layer)) ? layer.id : null;
}

const searchTargets = (tab: MapTab, part: HeldPart): Targets =>
  findTargets(tab.map, part, frameOf(tab), selectedTileLayerIds(tab));

/** Pairs the part with the whole map. The search for its quads depends on the layer that is then active. */
function pairedAnew(part: HeldPart, only: Target = null): HeldPart {
  const pieces = only ? [only] : searchTargets(requireTab(), part).pieces;
  selectTargets({ pieces, quads: [], sounds: [] });
  return paired(part, { ...searchTargets(requireTab(), { ...part, pieces: [] }), pieces });
}

/** Takes a brush from elsewhere and selects the layers that it belongs in. The map changes only when it is placed. */
export function holdBrush(part: HeldPart, { fitsAnyImage } = { fitsAnyImage: true }): void {
  const held = pairedAnew(part, selectedTarget(requireTab(), part, fitsAnyImage));
  deselectTiles();
  setBrush(held);
  chooseTool(hasQuadsOrSources(part) ? 'region' : 'brush');
  const homeless = part.pieces.filter(
    (piece, at) => isFilled(piece) && !held.pairing?.pieces[at] && !reasonToLeaveOut(part, piece),
  );
  if (homeless.length === 0) return;
  const names = homeless.map(({ name }) => `"${name || 'Tiles'}"`).join(', ');
  notify('warning', `This map has no layer for ${names}. Choose one under "Where it goes".`);
}

function changeBrush(change: (part: HeldPart) => HeldPart): void {
  const { brush } = brushStore.getState();
  if (brush) brushStore.setState({ brush: change(brush) });
}

export const matchLayers = (): void => changeBrush(pairedAnew);

/** Whether it is a part that was last used in another map, and is now ready to be placed in this one. */
function hasArrived(tab: MapTab, part: HeldPart): boolean {
  const isPlainBrush = !part.isPasted && part.pieces.length === 1 && !hasQuadsOrSources(part);
  const lastTabId = part.pairing?.tabId ?? part.fromTabId ?? tab.id;
  return lastTabId !== tab.id && !isPlainBrush && currentTool(tab).usesBrush === true;
}

/** The selected layers stay, since the mapper may have come to copy from them, unless they are a background. */
function pairOnArrival(tab: MapTab, part: HeldPart): void {
  const leftPairings = { ...part.leftPairings, ...(part.pairing && { [part.pairing.tabId]: part.pairing }) };
  const carried = { ...part, leftPairings, pairing: leftPairings[tab.id] };
  if (chosenPairing(tab, carried)) return brushStore.setState({ brush: carried });
  const only = selectedTarget(tab, part, part.fromTabId === tab.id);
  brushStore.setState({
    brush: withPairing(carried, { ...searchTargets(tab, part), ...(only && { pieces: [only] }) }),
  });
  if (!only && !sameParallax(frameOf(tab), GAME_PLACEMENT)) matchLayers();
}

/** A part in hand finds its layers in each map that it is taken to, and has them again on coming back. */
export function carryPartsBetweenMaps(): void {
  watchAll([tabStore, toolStore], () => {
    const [tab, { brush }] = [activeTab(), brushStore.getState()];
    if (tab && brush && hasArrived(tab, brush)) pairOnArrival(tab, brush);
  });
}

/** Sends one piece, or one layer's quads or sound sources, somewhere else. If another went there, the two swap. */
export function chooseTarget(list: keyof Targets, index: number, target: Target): void {
  changeBrush((part) => {
    const targets = targetsOf(requireTab(), part);
    const old = targets[list];
    const freed = present([old[index]]).find((id) => requireTab().map.layers.has(id)) ?? null;
    const changed = old.map((id, at) => (at === index ? target : id !== null && id === target ? freed : id));
    return paired(part, { ...targets, [list]: changed });
  });
}
