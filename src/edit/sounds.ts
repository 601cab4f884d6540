import { layerOf, soundOf } from '../model/document.ts';
import { newId, type LayerId, type SoundId } from '../model/ids.ts';
import { GAME_LIMITS } from '../model/limits.ts';
import { clamp } from '../model/numbers.ts';
import {
  NO_ENVELOPE,
  type MapSound,
  type PackedBytes,
  type Point,
  type SoundSource,
} from '../model/records.ts';
import type { Transaction } from './transaction.ts';

/** Positions and a rectangle's sides are stored as int32 in units of 1/1024. */
export const FARTHEST_SOURCE_WORLD = 2_000_000;

export function addSound(transaction: Transaction, name: string, data: PackedBytes): SoundId {
  const { soundIds } = transaction.map.header;
  if (soundIds.length >= GAME_LIMITS.sounds) {
    throw new Error(`The game takes at most ${GAME_LIMITS.sounds} sounds in a map. Remove one first.`);
  }
  const sound: MapSound = { id: newId('sound'), name, external: false, data };
  transaction.put('sounds', sound);
  transaction.updateHeader({ soundIds: [...soundIds, sound.id] });
  return sound.id;
}

export function updateSound(
  transaction: Transaction,
  id: SoundId,
  fields: Partial<Omit<MapSound, 'id'>>,
): void {
  transaction.put('sounds', { ...soundOf(transaction.map, id), ...fields });
}

export function newSource(position: Point): SoundSource {
  return {
    position,
    shape: { type: 'circle', radius: 400 },
    loop: true,
    pan: true,
    delaySeconds: 0,
    falloff: 80,
    positionEnvelope: NO_ENVELOPE,
    volumeEnvelope: NO_ENVELOPE,
  };
}

function storable(source: SoundSource): SoundSource {
  const within = (value: number, min: number): number => clamp(value, min, FARTHEST_SOURCE_WORLD);
  const fixed = (value: number, min = -FARTHEST_SOURCE_WORLD): number =>
    Math.round(within(value, min) * 1024) / 1024 + 0;
  const { position, shape } = source;
  return {
    ...source,
    position: { x: fixed(position.x), y: fixed(position.y) },
    shape:
      shape.type === 'circle'
        ? { ...shape, radius: Math.round(within(shape.radius, 0)) }
        : { ...shape, width: fixed(shape.width, 0), height: fixed(shape.height, 0) },
  };
}

/** A legacy layer becomes a current one, as in DDNet's editor: the old type has no shapes, pan or falloff. */
export function editSources(
  transaction: Transaction,
  layerId: LayerId,
  change: (sources: readonly SoundSource[]) => readonly SoundSource[],
): void {
  const layer = layerOf(transaction.map, layerId);
  if (layer.type !== 'sounds') throw new Error('Sound sources belong in a sound layer.');
  const sources = change(layer.sources).map((source) =>
    layer.sources.includes(source) ? source : storable(source),
  );
  transaction.put('layers', { ...layer, sources, legacy: false });
}

export function updateSource(
  transaction: Transaction,
  layerId: LayerId,
  index: number,
  fields: Partial<SoundSource>,
): void {
  editSources(transaction, layerId, (sources) =>
    sources.map((source, at) => (at === index ? { ...source, ...fields } : source)),
  );
}

export function deleteSources(transaction: Transaction, layerId: LayerId, indices: readonly number[]): void {
  const gone = new Set(indices);
  editSources(transaction, layerId, (sources) => sources.filter((_, at) => !gone.has(at)));
}
