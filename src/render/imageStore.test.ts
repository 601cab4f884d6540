import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { readMap } from '../index.ts';
import { buildTexture } from '../model/pixels.ts';
import { emptyGrid, forEachChunk } from '../model/tileGrid.ts';
import { stockMapPath } from '../testing/corpus.ts';
import { ImageStore } from './imageStore.ts';

// Pixi cannot be loaded outside a browser.
vi.mock('./gpuTexture.ts', () => ({
  GpuTexture: { fromChain: (_, { sliceCount }) => ({ arrayLayerCount: sliceCount, destroy() {} }) },
}));

const { map } = readMap(readFileSync(stockMapPath('maps/dm1.map')));
const layersWith = (name) =>
  [...map.layers.values()].filter(({ image }) => map.images.get(image)?.name === name);
const SHEET = { width: 32, height: 32, rgba: new Uint8Array(32 * 32 * 4) };

function openStore() {
  const [fetched, decodes] = [new Set(), []];
  const store = new ImageStore({
    services: {
      artFile: async (path) => fetched.add(path) && new Blob([path]),
      async decodeTexture(_, layout, { tileIds }) {
        decodes.push({ layout, tileIds });
        return buildTexture(structuredClone(SHEET), layout, tileIds);
      },
    },
    uploadTurn: async () => {},
    onLoaded: (texture) => texture.upload(),
  });
  return { store, fetched, decodes };
}

async function load(store, texture) {
  store.advance(map, texture, false);
  await vi.waitUntil(() => !texture.loading, { interval: 1 });
}

test('before any cell is read, every file is fetched and every backdrop decoded', async () => {
  const { store, fetched, decodes } = openStore();
  const grids = new Map([...map.grids].map(([id, grid]) => [id, emptyGrid(grid.kind, 1, 1)]));
  store.prefetch({ ...map, grids });
  await vi.waitUntil(() => decodes.length >= 5, { interval: 1 });
  expect(fetched.size).toBe(map.images.size);
  expect(decodes.map(({ layout }) => layout)).toEqual(Array(5).fill('whole'));
});

test('only the placed tiles of a sheet are prepared, and all of them once another is wanted', async () => {
  const { store, decodes } = openStore();
  const layers = layersWith('grass_main');
  const placed = new Set([0]);
  for (const { id } of layers)
    forEachChunk(map.grids.get(id), (chunk) => chunk.forEach((byte, at) => at % 4 === 0 && placed.add(byte)));
  const texture = store.textureOf(map, layers[0]);
  await load(store, texture);
  expect(decodes.map(({ tileIds }) => new Set(tileIds))).toEqual([placed]);
  expect([texture.complete, texture.texture.arrayLayerCount]).toEqual([true, placed.size]);

  texture.slices.sliceOf(Array.from({ length: 256 }).findIndex((_, id) => !placed.has(id)));
  expect(texture.complete).toBe(false);
  await load(store, texture);
  expect([texture.complete, decodes[1].tileIds.length]).toEqual([true, 256]);
  expect(decodes[1].tileIds.slice(0, placed.size)).toEqual(decodes[0].tileIds);
});

test('tiles that are wanted while a sheet is being prepared follow in a second load', async () => {
  const { store, decodes } = openStore();
  const texture = store.textureOf(map, layersWith('grass_main')[0]);
  const loading = load(store, texture);
  while (decodes.length === 0) await new Promise(setImmediate);
  texture.reserveAllSlices();
  await loading;
  expect(texture.complete).toBe(false);
  await load(store, texture);
  expect([texture.complete, texture.texture.arrayLayerCount]).toEqual([true, 256]);
});
