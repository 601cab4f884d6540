import { detached, sameBytes } from '../../model/bytes.ts';
import { cached } from '../../model/cached.ts';
import type { MapContent } from '../../model/document.ts';
import { sameApartFromIds } from '../../model/equality.ts';
import { newId, resolve, type EnvelopeId, type ImageId, type Ref, type SoundId } from '../../model/ids.ts';
import { GAME_LIMITS, LIMITS } from '../../model/limits.ts';
import { withoutMemberIds } from '../../model/members.ts';
import type { Envelope, EnvelopeUse, MapImage, MapSound, PackedBytes } from '../../model/records.ts';
import { freeAssetName } from '../images.ts';
import type { Transaction } from '../transaction.ts';
import type { LayerOrigin } from './layerOrigin.ts';

/** The name without the number that `freeAssetName` may have given it. */
export const baseAssetName = (name: string): string => name.replace(/ \(\d+\)$/, '');

/** A zlib stream ends with a checksum of what it holds, whichever program compressed it. */
const checksumOf = ({ bytes }: PackedBytes): Uint8Array => bytes.subarray(-4);

function sameContent(own: PackedBytes, copied: PackedBytes, ownName: string, copiedName: string): boolean {
  if (own.size !== copied.size || !sameBytes(checksumOf(own), checksumOf(copied))) return false;
  const areNamesakes = baseAssetName(ownName) === baseAssetName(copiedName);
  return (areNamesakes && own.deflated && copied.deflated) || sameBytes(own.bytes, copied.bytes);
}

/** Whether a map's own image can stand for a copied one. It inflates nothing, since every preview asks. */
export function standsFor(own: MapImage, copied: MapImage): boolean {
  if (copied.external || !copied.pixels) return own.name === copied.name;
  if (!own.pixels || own.external || own.width !== copied.width || own.height !== copied.height) return false;
  return sameContent(own.pixels, copied.pixels, own.name, copied.name);
}

export function findImage(map: MapContent, copied: MapImage): MapImage | undefined {
  const twins = [...map.images.values()].filter((own) => standsFor(own, copied));
  return twins.find(({ name }) => name === copied.name) ?? twins.at(0);
}

/** Why the map cannot be given this image, if it cannot. */
export function imageObstacle(map: MapContent, image: MapImage): string | null {
  if (!image.external && !image.pixels) return `The copy does not hold the image "${image.name}".`;
  if (
    !image.external &&
    (image.pixels?.size ?? 0) < image.width * image.height * (image.format === 'rgb' ? 3 : 4)
  )
    return `The image "${image.name}" is damaged.`;
  if (map.images.size >= GAME_LIMITS.images)
    return `There is no room for "${image.name}": the game's limit is ${GAME_LIMITS.images} images.`;
  const embedded = [...map.images.values(), image].filter(({ external }) => !external);
  return embedded.reduce((sum, { width, height }) => sum + width * height, 0) > LIMITS.embeddedPixels
    ? `There is no room for "${image.name}": embedded images hold at most ${LIMITS.embeddedPixels} pixels.`
    : null;
}

/** A view would keep the whole of another map's file. It is copied once, so that previews share one texture. */
const detachedOnce = cached(detached);

/** The map's image for a copied layer, which is added if it is missing. */
export function adoptImage(edit: Transaction, { image, isFrom07 }: LayerOrigin): ImageId | null {
  if (!image) return null;
  const { map } = edit;
  if (image.external && isFrom07 !== (map.header.dialect === '0.7'))
    edit.notes.add(
      'Only one of the maps is for Teeworlds 0.7, whose external images differ. Check the new layers.',
    );
  const twin = findImage(map, image);
  if (twin) return twin.id;
  const obstacle = imageObstacle(map, image);
  if (obstacle) {
    edit.notes.add(`${obstacle} The new layer has no image.`);
    return null;
  }
  const name = freeAssetName(image.name, map.images.values());
  const adopted = { ...image, id: newId('image'), name, pixels: image.pixels && detachedOnce(image.pixels) };
  edit.put('images', adopted);
  edit.updateHeader({ imageIds: [...map.header.imageIds, adopted.id] });
  return adopted.id;
}

export function soundStandsFor(own: MapSound, copied: MapSound): boolean {
  if (copied.external || !copied.data) return own.name === copied.name;
  return !!own.data && !own.external && sameContent(own.data, copied.data, own.name, copied.name);
}

export function findSound(map: MapContent, copied: MapSound): MapSound | undefined {
  const twins = [...map.sounds.values()].filter((own) => soundStandsFor(own, copied));
  return twins.find(({ name }) => name === copied.name) ?? twins.at(0);
}

/** Why the map cannot be given this sound, if it cannot. */
export function soundObstacle(map: MapContent, { name, external, data }: MapSound): string | null {
  if (!external && !data) return `The copy does not hold the sound "${name}".`;
  return map.sounds.size >= GAME_LIMITS.sounds
    ? `There is no room for "${name}": the game's limit is ${GAME_LIMITS.sounds} sounds.`
    : null;
}

/** The map's sound for a copied layer, which is added if it is missing. */
export function adoptSound(edit: Transaction, { sound }: LayerOrigin): SoundId | null {
  if (!sound) return null;
  const { map } = edit;
  const twin = findSound(map, sound);
  if (twin) return twin.id;
  const obstacle = soundObstacle(map, sound);
  if (obstacle) {
    edit.notes.add(`${obstacle} The new layer has no sound.`);
    return null;
  }
  const name = freeAssetName(sound.name, map.sounds.values());
  const adopted = { ...sound, id: newId('sound'), name, data: sound.data && detachedOnce(sound.data) };
  edit.put('sounds', adopted);
  edit.updateHeader({ soundIds: [...map.header.soundIds, adopted.id] });
  return adopted.id;
}

/** Ids repeat between maps, so an envelope counts as present only if its content is. */
function findEnvelope(map: MapContent, envelope: Envelope): Envelope | undefined {
  const twins = [...map.envelopes.values()].filter((own) => sameApartFromIds(own, envelope));
  return twins.find(({ id }) => id === envelope.id) ?? twins.at(0);
}

export function adoptEnvelope(edit: Transaction, envelope: Envelope): EnvelopeId {
  const twin = findEnvelope(edit.map, envelope);
  if (twin) return twin.id;
  const id = newId('envelope');
  edit.put('envelopes', { ...envelope, id });
  edit.updateHeader({ envelopeIds: [...edit.map.header.envelopeIds, id] });
  return id;
}

/** Each once, and without the ids of their keys. */
export function envelopesIn(map: MapContent, uses: readonly EnvelopeUse[]): Envelope[] {
  const ids = new Set(uses.map(({ envelope }) => envelope));
  return [...ids].flatMap((id) => resolve(map.envelopes, id) ?? []).map(withoutMemberIds);
}

/** Returns what turns a use of one of the copied envelopes into a use of the map's own. */
export function adoptEnvelopes(
  edit: Transaction,
  envelopes: readonly Envelope[],
): (use: EnvelopeUse) => EnvelopeUse {
  const ids = new Map<Ref<EnvelopeId>, EnvelopeId>(
    envelopes.map((envelope) => [envelope.id, adoptEnvelope(edit, envelope)]),
  );
  return (use) => ({ ...use, envelope: ids.get(use.envelope) ?? null });
}
