import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { gridFromSlabs } from '../mapfile/gridSlabs.ts';
import { indexMap } from '../mapfile/read/indexMap.ts';
import { readTileBlock } from '../mapfile/read/tileBlocks.ts';
import { writeMap } from '../mapfile/writeMap.ts';
import { sameGrid } from '../model/tileGrid.ts';
import { arbitraryMap } from '../testing/arbitraryMap.ts';
import { stockMapPath } from '../testing/corpus.ts';
import { readTilesNatively } from './nativeTiles.ts';

test('the native inflater reads the same cells as pako, for every kind of layer', async () => {
  const generated = fc.sample(arbitraryMap(), { seed: 2, numRuns: 20 }).map((map) => writeMap(map));
  const layers = [readFileSync(stockMapPath('maps/Tutorial.map')), ...generated]
    .flatMap((bytes) => indexMap(bytes).tiles)
    .filter(({ coding }) => coding === 'plain');
  expect(new Set(layers.map(({ kind }) => kind)).size).toBe(7);
  for (const tiles of layers) {
    const native = await readTilesNatively(tiles, () => {});
    expect(
      sameGrid(gridFromSlabs(native.grid), gridFromSlabs(readTileBlock(tiles).grid)),
      tiles.layerId,
    ).toBe(true);
  }
});
