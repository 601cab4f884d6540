import { detached } from '../model/bytes.ts';
import {
  envelopeOf,
  gameGroup,
  groupsInOrder,
  imageOf,
  isPhysicsLayer,
  layerOf,
  soundOf,
  type MapContent,
} from '../model/document.ts';
import { newId, type ImageId, type LayerId, type Ref, type SoundId } from '../model/ids.ts';
import { GAME_LIMITS } from '../model/limits.ts';
import type { Layer, PackedBytes } from '../model/records.ts';
import { redirectLayer, usersOf, type AssetId } from '../model/references.ts';
import { checkEmbeddedPixels, freeAssetName } from './images.ts';
import { baseAssetName, findImage } from './parts/adoptAssets.ts';
import { appendSettings } from './appendSettings.ts';
import type { Transaction } from './transaction.ts';

/** For an image or sound of the appended map, the one in the open map that stands for it. */
export type Twins = ReadonlyMap<ImageId | SoundId, ImageId | SoundId>;
type SameContent = (a: PackedBytes, b: PackedBytes) => Promise<boolean>;

interface Comparable {
  readonly id: ImageId | SoundId;
  readonly name: string;
  readonly external: boolean;
  /** Equal for two assets that could be the same. */
  readonly shape: string;
  readonly data: PackedBytes | null;
}

function comparables(map: MapContent): Comparable[] {
  return [
    ...Array.from(map.images.values(), (image) => ({
      ...image,
      shape: image.external ? 'image' : `${image.width} ${image.height} ${image.format}`,
      data: image.pixels,
    })),
    ...Array.from(map.sounds.values(), (sound) => ({ ...sound, shape: `sound ${sound.data?.size}` })),
  ];
}

/** External assets match by name and embedded ones by content. */
export async function findTwins(
  map: MapContent,
  other: MapContent,
  sameContent: SameContent,
): Promise<Twins> {
  const twins = new Map<ImageId | SoundId, ImageId | SoundId>();
  const own = comparables(map);
  for (const asset of comparables(other)) {
    const alike = own.filter(({ shape, external }) => shape === asset.shape && external === asset.external);
    // Automapper rules go by the image's name.
    const needsName =
      asset.external ||
      usersOf(other, asset.id).some(
        (layer) => layer.type === 'tiles' && (layer.automapper?.config ?? -1) >= 0,
      );
    // An earlier append may have had to number its name.
    const namesakes = alike
      .filter(({ name }) => name === asset.name || (!asset.external && baseAssetName(name) === asset.name))
      .sort((a, b) => a.name.length - b.name.length);
    for (const { id, data } of needsName ? namesakes : new Set([...namesakes, ...alike])) {
      if (!asset.external && !(asset.data && data && (await sameContent(asset.data, data)))) continue;
      twins.set(asset.id, id);
      break;
    }
  }
  return twins;
}

function appendAssets(edit: Transaction, other: MapContent, twins: Twins): Map<AssetId, AssetId> {
  const ids = new Map<AssetId, AssetId>(twins);
  const imageIds = other.header.imageIds.filter((id) => !twins.has(id));
  const soundIds = other.header.soundIds.filter((id) => !twins.has(id));
  for (const [table, added] of [
    ['images', imageIds],
    ['sounds', soundIds],
  ] as const) {
    const total = edit.map[table].size + added.length;
    if (added.length > 0 && total > GAME_LIMITS[table])
      throw new Error(
        `Together the maps have ${total} ${table}, and the game's limit is ${GAME_LIMITS[table]}.`,
      );
  }
  for (const image of imageIds.map((id) => imageOf(other, id))) {
    const id = newId('image');
    const name = freeAssetName(image.name, edit.map.images.values());
    // An external image is whichever file has its name, so it cannot take another.
    const namesake = image.external && findImage(edit.map, image);
    if (namesake) {
      ids.set(image.id, namesake.id);
      if (!namesake.external)
        edit.notes.add(`The appended layers use this map's own "${image.name}", not the game's.`);
      continue;
    }
    edit.put('images', { ...image, id, name, pixels: image.pixels && detached(image.pixels) });
    edit.updateHeader({ imageIds: [...edit.map.header.imageIds, id] });
    ids.set(image.id, id);
  }
  checkEmbeddedPixels(edit.map);
  for (const sound of soundIds.map((id) => soundOf(other, id))) {
    const id = newId('sound');
    const name = sound.external ? sound.name : freeAssetName(sound.name, edit.map.sounds.values());
    edit.put('sounds', { ...sound, id, name, data: sound.data && detached(sound.data) });
    edit.updateHeader({ soundIds: [...edit.map.header.soundIds, id] });
    ids.set(sound.id, id);
  }
  for (const oldId of other.header.envelopeIds) {
    const id = newId('envelope');
    edit.put('envelopes', { ...envelopeOf(other, oldId), id });
    edit.updateHeader({ envelopeIds: [...edit.map.header.envelopeIds, id] });
    ids.set(oldId, id);
  }
  return ids;
}

/** Adds the other map's assets, its new settings and every group but its game group. Physics stay as they are. */
export function appendMap(edit: Transaction, other: MapContent, twins: Twins): void {
  const ids = appendAssets(edit, other, twins);
  // An index that pointed at nothing could point at something here.
  const redirect = <Id extends AssetId>(ref: Ref<Id>): Ref<Id> =>
    typeof ref === 'string' ? ((ids.get(ref) as Id | undefined) ?? null) : null;
  const copyLayer = (layer: Layer): LayerId => {
    const id = newId('layer');
    edit.put('layers', { ...redirectLayer(layer, redirect), id });
    if (layer.type === 'tiles') edit.setGrid(id, other.grids.get(layer.id) ?? null);
    return id;
  };
  const gameGroupId = gameGroup(other)?.id;
  let leftOut = 0;
  for (const group of groupsInOrder(other)) {
    const layers = group.layerIds.map((id) => layerOf(other, id)).filter((layer) => !isPhysicsLayer(layer));
    const known = layers.filter((layer) => layer.type !== 'unknown');
    if (known.length < layers.length) edit.notes.add('Layers of an unknown type were not appended.');
    if (group.id === gameGroupId) {
      leftOut = known.length;
      continue;
    }
    const id = newId('group');
    edit.put('groups', { ...group, id, layerIds: known.map(copyLayer) });
    edit.updateHeader({ groupIds: [...edit.map.header.groupIds, id] });
  }
  appendSettings(edit, other.header.settings);
  const { dialect } = edit.map.header;
  if (leftOut > 0)
    edit.notes.add(
      `As in DDNet, the game group was not appended. It has ${leftOut} design layer${leftOut === 1 ? '' : 's'}.`,
    );
  if (
    (dialect === '0.7') !== (other.header.dialect === '0.7') &&
    [...other.images.values()].some((image) => image.external)
  )
    edit.notes.add(
      'Only one of the maps is for Teeworlds 0.7, whose external images differ. Check the appended layers.',
    );
}
