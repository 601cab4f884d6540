import { unpackBytes } from '../mapfile/index.ts';
import { sameBytes } from '../model/bytes.ts';
import { sameApartFromIds } from '../model/equality.ts';
import type { Ref } from '../model/ids.ts';
import { GAME_LIMITS } from '../model/limits.ts';
import type { Envelope, MapImage, MapSound, PackedBytes } from '../model/records.ts';
import { hasSoundLayer, usedAssetIds, type AssetId } from '../model/references.ts';
import { sameSize } from '../model/view.ts';
import { counted } from '../model/words.ts';
import { redirected, type Step } from './step.ts';

function sameData(a: PackedBytes | null, b: PackedBytes | null): boolean {
  return a !== null && a.size > 0 && a.size === b?.size && sameBytes(unpackBytes(a), unpackBytes(b));
}

function sameImage(a: MapImage, b: MapImage): boolean {
  if (a.external !== b.external || a.format !== b.format) return false;
  return a.external ? a.name === b.name : sameSize(a, b) && sameData(a.pixels, b.pixels);
}

function sameSound(a: MapSound, b: MapSound): boolean {
  return a.external === b.external && (a.external ? a.name === b.name : sameData(a.data, b.data));
}

function sameEnvelope(a: Envelope, b: Envelope): boolean {
  return (
    a.channels === b.channels && a.synchronized === b.synchronized && sameApartFromIds(a.points, b.points)
  );
}

/** Drops the images, sounds and envelopes that no layer uses, and merges those that are equal. */
export const pruneAssets: Step = (map, changes) => {
  const used = usedAssetIds(map);
  const twins = new Map<AssetId, AssetId>();

  function prune<Id extends AssetId, Asset extends { readonly id: Id }>(
    noun: string,
    ids: readonly Id[],
    table: ReadonlyMap<Id, Asset>,
    same: (a: Asset, b: Asset) => boolean,
    mostLoaded = Infinity,
  ): Map<Id, Asset> {
    const all = ids.flatMap((id) => table.get(id) ?? []);
    const byId = (assets: Asset[]): Map<Id, Asset> => new Map(assets.map((asset) => [asset.id, asset]));
    // The game ignores assets past its limit, and closing gaps would bring them to life.
    if (ids.slice(mostLoaded).some((id) => used.has(id))) return byId(all);
    const needed = all.filter(({ id }) => used.has(id));
    const kept: Asset[] = [];
    for (const asset of needed) {
      const twin = kept.find((other) => same(asset, other));
      if (twin) twins.set(asset.id, twin.id);
      else kept.push(asset);
    }
    const [unused, merged] = [all.length - needed.length, needed.length - kept.length];
    if (unused > 0) changes.push(`Dropped ${counted(unused, `unused ${noun}`)}.`);
    if (merged > 0) changes.push(`Merged ${counted(merged, `duplicate ${noun}`)}.`);
    return byId(kept);
  }

  const { header } = map;
  const images = prune('image', header.imageIds, map.images, sameImage, GAME_LIMITS.images);
  // Without a sound layer, the server plays the sounds by their numbers, which merging would shift too.
  const sounds = hasSoundLayer(map)
    ? prune('sound', header.soundIds, map.sounds, sameSound, GAME_LIMITS.sounds)
    : map.sounds;
  const envelopes = prune('envelope', header.envelopeIds, map.envelopes, sameEnvelope);
  const order = {
    imageIds: [...images.keys()],
    soundIds: [...sounds.keys()],
    envelopeIds: [...envelopes.keys()],
  };
  return redirected(
    { ...map, header: { ...header, ...order }, images, sounds, envelopes },
    <Id extends AssetId>(ref: Ref<Id>) =>
      typeof ref === 'string' ? ((twins.get(ref) as Id | undefined) ?? ref) : ref,
  );
};
