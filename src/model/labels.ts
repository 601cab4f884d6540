import { resolve } from './ids.ts';
import type { MapContent } from './document.ts';
import { KIND_NAMES } from './newRecords.ts';
import type { Group, Layer } from './records.ts';

const TYPE_NAMES = { quads: 'Quads', sounds: 'Sounds', unknown: 'Unknown layer' } as const;

/** Old maps have no names, and the game ignores those of physics layers. */
export function layerLabel(layer: Layer): string {
  if (layer.type !== 'tiles') return layer.name || TYPE_NAMES[layer.type];
  return (layer.kind === 'design' && layer.name) || KIND_NAMES[layer.kind];
}

/** The name of the image or sound that a layer uses. */
export function layerAssetName(map: Pick<MapContent, 'images' | 'sounds'>, layer: Layer): string | undefined {
  if (layer.type === 'sounds') return resolve(map.sounds, layer.sound)?.name;
  if (layer.type === 'unknown' || (layer.type === 'tiles' && layer.kind !== 'design')) return undefined;
  return resolve(map.images, layer.image)?.name;
}

export function groupLabel(group: Group, position: number): string {
  return group.name || `Group ${position}`;
}
