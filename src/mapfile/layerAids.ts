import { findUuidType, itemsOfType, type Datafile } from '../datafile/index.ts';
import { groupsInOrder, type MapContent } from '../model/document.ts';
import type { LayerId } from '../model/ids.ts';
import type { Group, LayerAids } from '../model/records.ts';
import { AIDS_UUID, AidsAt, NONE } from './format.ts';

const AIDS_VERSION = 1;

const storedAids = (file: Datafile): Int32Array[] =>
  itemsOfType(file, findUuidType(file.items, AIDS_UUID)).map(({ ints }) => ints);
const isReadable = (ints: Int32Array): boolean =>
  ints[AidsAt.version] === AIDS_VERSION && ints.length >= AidsAt.end;
const tileIdOf = (int: number): number | null => (int >= 0 && int <= 255 ? int : null);

export function readAids(file: Datafile, groups: readonly Group[]): Map<LayerId, LayerAids> {
  const aids = new Map<LayerId, LayerAids>();
  for (const ints of storedAids(file).filter(isReadable)) {
    const layerId = groups[ints[AidsAt.group]]?.layerIds[ints[AidsAt.layer]];
    const [referenceId, liveTileId] = [tileIdOf(ints[AidsAt.reference]), tileIdOf(ints[AidsAt.liveTile])];
    if (layerId && (referenceId ?? liveTileId) !== null) aids.set(layerId, { referenceId, liveTileId });
  }
  return aids;
}

/** The payloads of the items. Those of another version stay as they are. */
export function writeAids(map: MapContent, file: Datafile): number[][] {
  const written = groupsInOrder(map).flatMap(({ layerIds }, group) =>
    layerIds.flatMap((id, position) => {
      const layer = map.layers.get(id);
      if (layer?.type !== 'tiles' || !layer.aids) return [];
      return [[AIDS_VERSION, group, position, layer.aids.referenceId ?? NONE, layer.aids.liveTileId ?? NONE]];
    }),
  );
  return [...written, ...storedAids(file).flatMap((ints) => (isReadable(ints) ? [] : [[...ints]]))];
}
