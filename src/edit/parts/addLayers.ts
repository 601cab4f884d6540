import {
  effectiveGroup,
  gameGroup,
  groupOf,
  groupOfLayer,
  groupsInOrder,
  physicsGrid,
  physicsLayer,
  type MapContent,
} from '../../model/document.ts';
import { sameValue } from '../../model/equality.ts';
import { resolve, type GroupId, type LayerId } from '../../model/ids.ts';
import { newGroup, newQuadLayer, newSoundLayer, newTileLayer } from '../../model/newRecords.ts';
import { NO_ENVELOPE, type Group, type Layer } from '../../model/records.ts';
import { emptyGrid } from '../../model/tileGrid.ts';
import { GAME_PLACEMENT, type GroupPlacement } from '../../model/view.ts';
import { nameApartFromThemes } from '../dress/themes/themeLayers.ts';
import { offGridOffset, sameParallax } from '../tiles/groupShift.ts';
import type { Transaction } from '../transaction.ts';
import { adoptEnvelope, adoptImage, adoptSound } from './adoptAssets.ts';
import type { LayerOrigin } from './layerOrigin.ts';

/** A copied design layer, and the layer that takes its content. */
export interface Home {
  readonly type: 'tiles' | 'quads' | 'sounds';
  readonly origin: LayerOrigin;
  readonly layerId: LayerId;
}

const DEFAULT_SIZE_TILES = { width: 50, height: 50 };

const isBehind = ({ depth }: LayerOrigin): boolean => depth < 0;

/** Whole tiles of offset are dropped: they would put part of the map outside the new layer. */
export function placementFor(origin: LayerOrigin): GroupPlacement {
  const offset = sameParallax(origin, GAME_PLACEMENT) ? offGridOffset(origin) : origin.offset;
  return { offset, parallax: origin.parallax };
}

function showsAlike(map: MapContent, stored: Group, origin: LayerOrigin): boolean {
  const { offset, parallax, clipped } = effectiveGroup(map, stored);
  return !clipped && sameValue({ offset, parallax }, placementFor(origin));
}

function layerFor(edit: Transaction, { type, origin, layerId: id }: Home): Layer {
  const { name, detail, color, colorEnvelope, automapper } = origin;
  if (type === 'sounds') return newSoundLayer({ id, name, detail, sound: adoptSound(edit, origin) });
  const image = adoptImage(edit, origin);
  if (type === 'quads') return newQuadLayer({ id, name, detail, image });
  return newTileLayer('design', {
    id,
    name,
    detail,
    image,
    color,
    colorEnvelope: colorEnvelope
      ? { ...colorEnvelope, envelope: adoptEnvelope(edit, colorEnvelope.envelope) }
      : NO_ENVELOPE,
    // Automapper rules go by the image's name.
    automapper: resolve(edit.map.images, image)?.name === origin.image?.name ? automapper : null,
  });
}

type Place = readonly [groupId: GroupId, index: number];

/** Beside the nearest layer that it shared a group with, if that has a place here. */
function placeBySibling(map: MapContent, origin: LayerOrigin, settled: readonly Home[]): Place | undefined {
  for (const sibling of settled) {
    if (sibling.origin.groupId !== origin.groupId || isBehind(sibling.origin) !== isBehind(origin)) continue;
    const group = groupOfLayer(map, sibling.layerId);
    if (group && showsAlike(map, group, origin))
      return [
        group.id,
        group.layerIds.indexOf(sibling.layerId) + Number(sibling.origin.depth < origin.depth),
      ];
  }
  return undefined;
}

/** In the game group or a group of the same name, on the side of the players that it was on. */
function placeByGroup(map: MapContent, origin: LayerOrigin): Place | undefined {
  const [game, gameId] = [gameGroup(map), physicsLayer(map, 'game')?.id];
  if (origin.inGameGroup && game && gameId && showsAlike(map, game, origin))
    return [game.id, isBehind(origin) ? game.layerIds.indexOf(gameId) : game.layerIds.length];
  const groups = groupsInOrder(map);
  const gameAt = game ? groups.indexOf(game) : -1;
  const namesake = (isBehind(origin) ? groups.slice(0, Math.max(gameAt, 0)) : groups.slice(gameAt + 1)).find(
    (group) => group.name !== '' && group.name === origin.groupName && showsAlike(map, group, origin),
  );
  return namesake && [namesake.id, namesake.layerIds.length];
}

function placeInNewGroup(edit: Transaction, origin: LayerOrigin, settled: readonly Home[]): Place {
  const { map } = edit;
  const { groupIds } = map.header;
  const positionOf = (group: Group | undefined): number => (group ? groupIds.indexOf(group.id) : -1);
  const gameAt = positionOf(gameGroup(map));
  // It stays under those layers of the part that covered it.
  const covering = settled
    .filter((home) => home.origin.depth > origin.depth)
    .map((home) => positionOf(groupOfLayer(map, home.layerId)));
  const position = isBehind(origin)
    ? Math.max(Math.min(gameAt, ...covering), 0)
    : Math.min(groupIds.length, ...covering.filter((at) => at > gameAt));
  const group = newGroup({ name: nameApartFromThemes(origin.groupName), ...placementFor(origin) });
  edit.put('groups', group);
  edit.updateHeader({ groupIds: groupIds.toSpliced(position, 0, group.id) });
  return [group.id, 0];
}

/** Makes those of the layers that the map lacks, with their images and envelopes, in their old drawing order. */
export function addMissingLayers(edit: Transaction, homes: readonly Home[]): void {
  const missing = homes.filter(({ layerId }) => !edit.map.layers.has(layerId));
  for (const home of missing.sort((a, b) => a.origin.depth - b.origin.depth)) {
    const { origin, layerId } = home;
    const distance = (other: Home): number => Math.abs(other.origin.depth - origin.depth);
    const settled = homes
      .filter((other) => edit.map.layers.has(other.layerId))
      .sort((a, b) => distance(a) - distance(b));
    const [groupId, index] =
      placeBySibling(edit.map, origin, settled) ??
      placeByGroup(edit.map, origin) ??
      placeInNewGroup(edit, origin, settled);
    edit.put('layers', layerFor(edit, home));
    const { width, height } = physicsGrid(edit.map, 'game') ?? DEFAULT_SIZE_TILES;
    if (home.type === 'tiles') edit.setGrid(layerId, emptyGrid('design', width, height));
    const group = groupOf(edit.map, groupId);
    edit.put('groups', { ...group, layerIds: group.layerIds.toSpliced(index, 0, layerId) });
  }
}
