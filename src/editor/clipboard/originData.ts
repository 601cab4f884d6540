import { PLAIN_ORIGIN, type LayerOrigin } from '../../edit/parts/layerOrigin.ts';
import { GAME_LIMITS, LIMITS } from '../../model/limits.ts';
import type { AutomapperSetting, MapImage, MapSound, PackedBytes, Point } from '../../model/records.ts';
import { fromBase64, toBase64 } from '../files/base64.ts';
import {
  checkedFields,
  checkedInteger,
  checkedList,
  checkedName,
  int32,
  unreadable,
} from './clipboardKind.ts';
import { colorFrom, envelopeFrom } from './quadData.ts';

function bytesFrom(text: unknown): Uint8Array {
  try {
    return typeof text === 'string' ? fromBase64(text) : unreadable();
  } catch {
    return unreadable();
  }
}

const packedData = (packed: PackedBytes | null): unknown =>
  packed && { ...packed, bytes: toBase64(packed.bytes) };

/** Lists each image and sound once, however many layers use it. */
export class OriginWriter {
  private readonly images: MapImage[] = [];
  private readonly sounds: MapSound[] = [];

  origin({ image, sound, ...fields }: LayerOrigin): unknown {
    if (image && !this.images.includes(image)) this.images.push(image);
    if (sound && !this.sounds.includes(sound)) this.sounds.push(sound);
    return {
      ...fields,
      image: image && this.images.indexOf(image),
      sound: sound && this.sounds.indexOf(sound),
    };
  }

  /** Call after the last origin. Without pixels, an embedded image can be recognised but not added. */
  imageList(withPixels = true): unknown[] {
    return this.images.map(({ pixels, ...fields }) => ({
      ...fields,
      id: undefined,
      pixels: packedData(withPixels ? pixels : null),
    }));
  }

  /** The same for sounds. */
  soundList(withData = true): unknown[] {
    return this.sounds.map(({ name, external, data }) => ({
      name,
      external,
      data: packedData(withData ? data : null),
    }));
  }
}

function packedFrom(data: unknown): PackedBytes {
  const { bytes, deflated, size } = checkedFields(data);
  const packed = { bytes: bytesFrom(bytes), deflated: deflated === true, size: int32(size) };
  return packed.deflated || packed.bytes.length === packed.size ? packed : unreadable();
}

function imageFrom(data: unknown): MapImage {
  const fields = checkedFields(data);
  const [width, height] = [int32(fields.width), int32(fields.height)];
  const format = (['rgba', 'rgb'] as const).find((known) => known === fields.format) ?? 'unknown';
  const external = fields.external === true;
  const pixels = fields.pixels && !external ? packedFrom(fields.pixels) : null;
  if (pixels) checkedInteger(pixels.size, 0, 4 * LIMITS.embeddedPixels);
  const name = checkedName(fields.name, GAME_LIMITS.assetNameBytes);
  return { id: 'image:copied', name, width, height, format, external, pixels };
}

export const imagesFromData = (data: unknown): MapImage[] => checkedList(data ?? []).map(imageFrom);

function soundFrom(data: unknown): MapSound {
  const fields = checkedFields(data);
  const external = fields.external === true;
  const packed = fields.data && !external ? packedFrom(fields.data) : null;
  if (packed) checkedInteger(packed.size, 0, LIMITS.fileBytes);
  return {
    id: 'sound:copied',
    name: checkedName(fields.name, GAME_LIMITS.assetNameBytes),
    external,
    data: packed,
  };
}

export const soundsFromData = (data: unknown): MapSound[] => checkedList(data ?? []).map(soundFrom);

function pointFrom(data: unknown): Point {
  const { x, y } = checkedFields(data);
  return { x: int32(x), y: int32(y) };
}

function automapperFrom(data: unknown): AutomapperSetting {
  const { config, seed, automatic } = checkedFields(data);
  return { config: int32(config), seed: int32(seed), automatic: automatic === true };
}

function colorEnvelopeFrom(data: unknown): LayerOrigin['colorEnvelope'] {
  const { envelope, offsetMs } = checkedFields(data);
  return { envelope: envelopeFrom(envelope), offsetMs: int32(offsetMs) };
}

const idFrom = (data: unknown): string => checkedName(data, GAME_LIMITS.assetNameBytes);

export function originFromData(
  data: unknown,
  images: readonly MapImage[],
  sounds: readonly MapSound[] = [],
): LayerOrigin {
  const fields = checkedFields(data);
  return {
    layerId: idFrom(fields.layerId),
    groupId: idFrom(fields.groupId),
    name: checkedName(fields.name, GAME_LIMITS.layerNameBytes),
    groupName: checkedName(fields.groupName, GAME_LIMITS.layerNameBytes),
    offset: pointFrom(fields.offset),
    parallax: pointFrom(fields.parallax),
    inGameGroup: fields.inGameGroup === true,
    depth: int32(fields.depth),
    image: fields.image === null ? null : images[checkedInteger(fields.image, 0, images.length - 1)],
    ...(fields.sound !== undefined && { sound: sounds[checkedInteger(fields.sound, 0, sounds.length - 1)] }),
    isFrom07: fields.isFrom07 === true,
    detail: fields.detail === true,
    color: colorFrom(fields.color),
    colorEnvelope: fields.colorEnvelope ? colorEnvelopeFrom(fields.colorEnvelope) : null,
    automapper: fields.automapper ? automapperFrom(fields.automapper) : null,
  };
}

/** Of a region's quad layer, version 1 knew only the id, the name and the image's name. */
export function originFromVersion1(data: unknown): LayerOrigin {
  const { layerId, layerName, imageName } = checkedFields(data);
  return {
    ...PLAIN_ORIGIN,
    layerId: idFrom(layerId),
    name: checkedName(layerName, GAME_LIMITS.layerNameBytes),
    image: imageName === null ? null : imageFrom({ name: imageName, width: 0, height: 0 }),
  };
}
