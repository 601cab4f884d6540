import { physicsLayer } from '../../model/document.ts';
import { sameValue } from '../../model/equality.ts';
import { isUnresolved, type LayerId, type Ref } from '../../model/ids.ts';
import { newGroup, newTileLayer } from '../../model/newRecords.ts';
import type { EnvelopeUse, Layer, Rgba } from '../../model/records.ts';
import { emptyGrid } from '../../model/tileGrid.ts';
import { note, type Repairing } from './repairing.ts';

const NEW_GAME_TILES = 50;

const resolved = <Id extends string>(ref: Ref<Id>): Ref<Id> => (isUnresolved(ref) ? null : ref);
const resolvedUse = (use: EnvelopeUse): EnvelopeUse => ({ ...use, envelope: resolved(use.envelope) });

function withResolvedRefs(layer: Layer): Layer {
  switch (layer.type) {
    case 'tiles':
      return { ...layer, image: resolved(layer.image), colorEnvelope: resolvedUse(layer.colorEnvelope) };
    case 'quads': {
      const quads = layer.quads.map((quad) => ({
        ...quad,
        positionEnvelope: resolvedUse(quad.positionEnvelope),
        colorEnvelope: resolvedUse(quad.colorEnvelope),
      }));
      return { ...layer, image: resolved(layer.image), quads };
    }
    case 'sounds': {
      const sources = layer.sources.map((source) => ({
        ...source,
        positionEnvelope: resolvedUse(source.positionEnvelope),
        volumeEnvelope: resolvedUse(source.volumeEnvelope),
      }));
      return { ...layer, sound: resolved(layer.sound), sources };
    }
    case 'unknown':
      return layer;
  }
}

function clamped(color: Rgba): Rgba {
  const [r, g, b, a] = [color.r, color.g, color.b, color.a].map((value) => Math.min(255, Math.max(0, value)));
  return { r, g, b, a };
}

function addGroup(map: Repairing, name: string, layerIds: readonly LayerId[]): void {
  const group = newGroup({ name, layerIds });
  map.groups.set(group.id, group);
  map.header = { ...map.header, groupIds: [...map.header.groupIds, group.id] };
}

function regroup(map: Repairing): void {
  const ungrouped = new Map(map.layers);
  for (const group of map.groups.values()) {
    for (const id of group.layerIds) ungrouped.delete(id);
    map.groups.set(group.id, { ...group, layerIds: group.layerIds.filter((id) => map.layers.has(id)) });
  }
  for (const layer of ungrouped.values()) note(map, 'Layer', layer, 'moved to the new group "Recovered"');
  if (ungrouped.size > 0) addGroup(map, 'Recovered', [...ungrouped.keys()]);
}

function ensureGameLayer(map: Repairing): void {
  if (physicsLayer(map, 'game')) return;
  const sibling = [...map.grids.values()].find(({ kind }) => kind !== 'design');
  const game = newTileLayer('game');
  map.layers.set(game.id, game);
  map.grids.set(game.id, emptyGrid('game', NEW_GAME_TILES, NEW_GAME_TILES));
  if (sibling && sibling.rows.length > 0)
    map.grids.set(game.id, emptyGrid('game', Math.max(2, sibling.width), Math.max(2, sibling.height)));
  addGroup(map, 'Game', [game.id]);
  map.changes.push('Added an empty game layer.');
}

export function repairLayers(map: Repairing): void {
  for (const stored of map.layers.values()) {
    let layer = withResolvedRefs(stored);
    if (!sameValue(layer, stored)) note(map, 'Layer', layer, 'no longer uses what the map does not have');
    if (layer.type === 'tiles' && !sameValue(layer.color, clamped(layer.color))) {
      layer = { ...layer, color: clamped(layer.color) };
      note(map, 'Layer', layer, 'brought its colour within 0 to 255');
    }
    map.layers.set(layer.id, layer);
    if (layer.type !== 'unknown') continue;
    map.layers.delete(layer.id);
    note(map, 'Layer', layer, 'removed, as it cannot be read');
  }
  regroup(map);
  ensureGameLayer(map);
}
