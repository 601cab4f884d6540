import type { EnvelopeId, GroupId, ImageId, LayerId, SoundId } from './ids.ts';
import type {
  Envelope,
  Group,
  Layer,
  MapHeader,
  MapImage,
  MapSound,
  PhysicsKind,
  TileLayer,
} from './records.ts';
import type { TileGrid } from './tileGrid.ts';

/** Everything that can be edited. Immutable plain data; the order of records is in `header` and the groups. */
export interface MapContent {
  readonly header: MapHeader;
  readonly groups: ReadonlyMap<GroupId, Group>;
  readonly layers: ReadonlyMap<LayerId, Layer>;
  /** One for each tile layer. */
  readonly grids: ReadonlyMap<LayerId, TileGrid>;
  readonly images: ReadonlyMap<ImageId, MapImage>;
  readonly envelopes: ReadonlyMap<EnvelopeId, Envelope>;
  readonly sounds: ReadonlyMap<SoundId, MapSound>;
}

/** The file that a map came from. The writer takes from it all that edits did not touch. */
export interface MapSource {
  readonly bytes: Uint8Array;
  readonly content: MapContent;
}

export interface MapDocument extends MapContent {
  readonly source: MapSource | null;
}

/** Its message names the id, for a script's author. A person is told only the `noun`. */
export class MissingRecordError extends Error {
  readonly noun: string;

  constructor(id: string) {
    const [noun] = id.split(':');
    super(`The map has no ${noun} with the id "${id}".`);
    this.noun = noun;
  }
}

function required<Id extends string, Value>(table: ReadonlyMap<Id, Value>, id: Id): Value {
  const value = table.get(id);
  if (value === undefined) throw new MissingRecordError(id);
  return value;
}

export const groupOf = (map: MapContent, id: GroupId): Group => required(map.groups, id);
export const layerOf = (map: MapContent, id: LayerId): Layer => required(map.layers, id);
export const gridOf = (map: MapContent, id: LayerId): TileGrid => required(map.grids, id);
export const imageOf = (map: MapContent, id: ImageId): MapImage => required(map.images, id);
export const envelopeOf = (map: MapContent, id: EnvelopeId): Envelope => required(map.envelopes, id);
export const soundOf = (map: MapContent, id: SoundId): MapSound => required(map.sounds, id);

export function groupsInOrder(map: MapContent): Group[] {
  return map.header.groupIds.map((id) => groupOf(map, id));
}

export function layersInOrder(map: MapContent): Layer[] {
  return groupsInOrder(map).flatMap((group) => group.layerIds.map((id) => layerOf(map, id)));
}

export function groupOfLayer(map: MapContent, layerId: LayerId): Group | undefined {
  for (const group of map.groups.values()) if (group.layerIds.includes(layerId)) return group;
  return undefined;
}

export function isPhysicsLayer(layer: Layer): layer is TileLayer & { readonly kind: PhysicsKind } {
  return layer.type === 'tiles' && layer.kind !== 'design';
}

/** The layer that the game uses: among duplicates, DDNet takes the last and Teeworlds 0.7 the first. */
export function physicsLayer(map: MapContent, kind: PhysicsKind): TileLayer | undefined {
  let found: TileLayer | undefined;
  for (const group of groupsInOrder(map)) {
    for (const id of group.layerIds) {
      const layer = layerOf(map, id);
      if (layer.type !== 'tiles' || layer.kind !== kind) continue;
      if (map.header.dialect === '0.7') return layer;
      found = layer;
    }
  }
  return found;
}

export function physicsGrid(map: MapContent, kind: PhysicsKind): TileGrid | undefined {
  const layer = physicsLayer(map, kind);
  return layer && map.grids.get(layer.id);
}

export function gameGroup(map: MapContent): Group | undefined {
  const game = physicsLayer(map, 'game');
  return game && groupOfLayer(map, game.id);
}

/** A group as the game treats it: the one with the game layer is never offset, clipped or in parallax. */
export function effectiveGroup(map: MapContent, group: Group): Group {
  if (group.id !== gameGroup(map)?.id) return group;
  return { ...group, offset: { x: 0, y: 0 }, parallax: { x: 100, y: 100 }, clipped: false };
}
