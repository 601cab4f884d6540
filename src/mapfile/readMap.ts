import { gridFromSlabs } from './gridSlabs.ts';
import { completeMap, structureOf, type OpenedMap } from './read/completeMap.ts';
import { indexMap } from './read/indexMap.ts';
import { readTileBlock } from './read/tileBlocks.ts';

export type { OpenedMap };

/** Throws a `MapFileError` for a file that cannot be opened. The map keeps `bytes`, so leave them unchanged. */
export function readMap(bytes: Uint8Array): OpenedMap {
  const index = indexMap(new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length));
  const reads = index.tiles.map((tiles) => {
    const { grid, intact } = readTileBlock(tiles);
    return [tiles.layerId, { grid: gridFromSlabs(grid), intact }] as const;
  });
  return completeMap(index, structureOf(index), new Map(reads));
}
