import { createHash } from 'node:crypto';
import { inflateSync } from 'node:zlib';
import type { MapContent } from '../model/document.ts';
import type { PackedBytes } from '../model/records.ts';
import { forEachChunk, type TileGrid } from '../model/tileGrid.ts';

function gridDigest(grid: TileGrid): string {
  const hash = createHash('sha1');
  forEachChunk(grid, (chunk, chunkX, chunkY) => hash.update(`${chunkX},${chunkY}`).update(chunk));
  return `${grid.kind} ${grid.width}x${grid.height} ${hash.digest('hex')}`;
}

function packedDigest({ bytes, deflated }: PackedBytes): string {
  return createHash('sha1')
    .update(deflated ? inflateSync(bytes) : bytes)
    .digest('hex');
}

/** What a map says, free of ids and compression, as plain data that `toEqual` compares and reports well. */
export function contentOf(map: MapContent): unknown {
  const { groupIds, imageIds, envelopeIds, soundIds, ...header } = map.header;
  const positions = new Map<unknown, number>(
    [imageIds, envelopeIds, soundIds].flatMap((ids) => ids.map((id, at) => [id, at] as const)),
  );
  const tree = {
    ...header,
    groups: groupIds
      .map((id) => map.groups.get(id))
      .map((group) => ({
        ...group,
        layerIds: group?.layerIds.map((id) => ({ ...map.layers.get(id), grid: map.grids.get(id) })),
      })),
    images: imageIds.map((id) => map.images.get(id)),
    envelopes: envelopeIds.map((id) => map.envelopes.get(id)),
    sounds: soundIds.map((id) => map.sounds.get(id)),
  };
  const simplify = (key: string, value: unknown): unknown => {
    if (key === 'id') return undefined;
    if (key === 'grid' && value) return gridDigest(value as TileGrid);
    if ((key === 'pixels' || key === 'data') && value) return packedDigest(value as PackedBytes);
    return positions.get(value) ?? value;
  };
  return JSON.parse(JSON.stringify(tree, simplify));
}
