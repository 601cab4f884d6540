import { gridFromSlabs } from '../mapfile/gridSlabs.ts';
import { structureOf } from '../mapfile/read/completeMap.ts';
import type { MapIndex } from '../mapfile/read/indexMap.ts';
import type { UnreadTiles } from '../mapfile/read/layers.ts';
import { firstDifferingRecord } from '../mapfile/verifyRecords.ts';
import { detached, sameBytes } from '../model/bytes.ts';
import { layersInOrder, type MapContent, type MapDocument } from '../model/document.ts';
import { sameValue } from '../model/equality.ts';
import type { LayerId } from '../model/ids.ts';
import { layerLabel } from '../model/labels.ts';
import type { PackedBytes } from '../model/records.ts';
import { sameGrid } from '../model/tileGrid.ts';
import type { JobRunner } from './runner.ts';

const PRIORITY = { priority: 100 };

const indexOf = (workers: JobRunner, bytes: Uint8Array): Promise<MapIndex> =>
  workers.run('indexMap', new Blob([bytes as Uint8Array<ArrayBuffer>]), PRIORITY);
const tilesOf = (index: MapIndex | null, layerId: LayerId): UnreadTiles | undefined =>
  index?.tiles.find((tiles) => tiles.layerId === layerId);

function packedData({ header, images, sounds }: MapContent): (PackedBytes | null | undefined)[] {
  return [
    ...header.imageIds.map((id) => images.get(id)?.pixels),
    ...header.soundIds.map((id) => sounds.get(id)?.data),
  ];
}

async function sameData(
  workers: JobRunner,
  a: PackedBytes | null | undefined,
  b: PackedBytes | null | undefined,
): Promise<boolean> {
  if (!a || !b || sameValue(a, b)) return !a === !b;
  const [first, second] = await Promise.all(
    [a, b].map((packed) => workers.run('unpack', detached(packed), PRIORITY)),
  );
  return sameBytes(first, second);
}

/**
 * Reads saved bytes back and names the first part that differs from the map, or gives null. A block that was carried
 * over from the source is compared as it is stored; only rewritten ones are inflated.
 */
export async function verifyMap(
  workers: JobRunner,
  map: MapDocument,
  bytes: Uint8Array,
): Promise<string | null> {
  const [saved, source] = await Promise.all([
    indexOf(workers, bytes),
    map.source && indexOf(workers, map.source.bytes),
  ]);
  const record = firstDifferingRecord(map, structureOf(saved));
  if (record) return record;

  const savedLayers = layersInOrder(saved.content);
  const layerChecks = layersInOrder(map).map(async (layer, position) => {
    const [grid, gridAsRead] = [map.grids.get(layer.id), map.source?.content.grids.get(layer.id)];
    const [tiles, tilesAsRead] = [tilesOf(saved, savedLayers[position].id), tilesOf(source, layer.id)];
    if (!grid || !tiles) return null;
    if (
      gridAsRead &&
      sameGrid(grid, gridAsRead) &&
      tiles.coding === tilesAsRead?.coding &&
      sameValue(tiles.block, tilesAsRead.block)
    )
      return null;
    const [read] = await workers.run(
      'readTileBlocks',
      [{ ...tiles, block: tiles.block && detached(tiles.block) }],
      PRIORITY,
    );
    return sameGrid(gridFromSlabs(read.grid), grid) ? null : `the tiles of the layer ${layerLabel(layer)}`;
  });
  const savedData = packedData(saved.content);
  const dataChecks = packedData(map).map(async (data, at) =>
    (await sameData(workers, data, savedData[at])) ? null : 'an image or a sound',
  );
  return (
    (await Promise.all([...layerChecks, ...dataChecks])).find((difference) => difference !== null) ?? null
  );
}
