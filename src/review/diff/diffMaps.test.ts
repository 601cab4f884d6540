import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { reframed } from '../../edit/layers/resize.ts';
import { transact, type Operation } from '../../edit/transaction.ts';
import { ensureUuidType, inflateBlock, readDatafile, writeDatafile } from '../../datafile/index.ts';
import { readMap, writeMap } from '../../mapfile/index.ts';
import { groupsInOrder, layersInOrder, physicsGrid, physicsLayer } from '../../model/document.ts';
import { regionArea } from '../../model/region.ts';
import { stockMapPath } from '../../testing/corpus.ts';
import { changedCells } from './cells.ts';
import { diffMaps } from './diffMaps.ts';
import { placesOf } from './places.ts';

const bytes = new Uint8Array(readFileSync(stockMapPath('maps/Gold Mine.map')));
const { map } = readMap(bytes);
const [game, grid] = [physicsLayer(map, 'game')!, physicsGrid(map, 'game')!];
/** Through a file, so that ids and shared records give no help. */
const diffAfter = (edit: Operation) => diffMaps(map, readMap(writeMap(transact(map, edit))).map);

test('the order of assets and their compression are not differences', () => {
  const { imageIds, envelopeIds } = map.header;
  expect(Math.min(imageIds.length, envelopeIds.length)).toBeGreaterThan(1);
  expect(
    diffAfter((edit) =>
      edit.updateHeader({ imageIds: imageIds.toReversed(), envelopeIds: envelopeIds.toReversed() }),
    ),
  ).toEqual([]);

  const image = [...map.images.values()].find(({ pixels }) => pixels)!;
  const plain = inflateBlock(image.pixels!);
  const inflated = () =>
    transact(map, (edit) =>
      edit.put('images', { ...image, pixels: { bytes: plain, deflated: false, size: plain.length } }),
    );
  expect(diffMaps(map, inflated())).toEqual([]);
  plain[1000] ^= 1;
  expect(diffMaps(map, inflated())).toMatchObject([{ subject: 'image', details: ['pixels differ'] }]);
});

test.each([
  [0, 0],
  [7, 0],
  [0, 40],
  [33, 5],
])('a layer that grew by %i on the left and %i on top has no changed cells', (x, y) => {
  const size = { width: grid.width + x + 3, height: grid.height + y + 2 };
  const [difference, ...rest] = diffAfter((edit) => edit.setGrid(game.id, reframed(grid, size, { x, y })));
  expect(rest).toEqual([]);
  expect(difference.shiftTiles).toEqual(x + y > 0 ? { x, y } : undefined);
  expect(difference.cells!.size).toBe(0);
});

test('cropping reports the tiles that were cut off', () => {
  const cropped = reframed(grid, { width: grid.width - 20, height: grid.height }, { x: -20, y: 0 });
  const [{ shiftTiles, cells }] = diffAfter((edit) => edit.setGrid(game.id, cropped));
  const strip = reframed(grid, { width: 20, height: grid.height }, { x: 0, y: 0 });
  expect(shiftTiles).toEqual({ x: -20, y: 0 });
  expect(regionArea(cells!)).toBe(regionArea(changedCells({ ...strip, rows: [] }, strip)));
  expect(placesOf(cells!).every(({ x, width }) => x + width <= 0)).toBe(true);
});

test('a renamed layer in another place is still the same layer', () => {
  const group = groupsInOrder(map).find(({ layerIds }) => layerIds.includes(game.id))!;
  const layer = layersInOrder(map).findLast(
    (it) => it.type === 'tiles' && it.kind === 'design' && group.layerIds.includes(it.id),
  )!;
  const differences = diffAfter((edit) => {
    edit.put('layers', { ...layer, name: 'Other' });
    edit.put('groups', { ...group, layerIds: [layer.id, ...group.layerIds.filter((id) => id !== layer.id)] });
  });
  expect(differences).toMatchObject([
    {
      change: 'changed',
      details: [expect.stringMatching(/^moved from position \d+ to 0$/), `name "${layer.name}" → "Other"`],
    },
  ]);
});

test('quads, info and settings', () => {
  const layer = layersInOrder(map)
    .filter((it) => it.type === 'quads')
    .find((it) => it.quads.length > 3)!;
  const quads = layer.quads.slice(0, -1).with(1, { ...layer.quads[1], pivot: { x: 1, y: 2 } });
  const differences = diffAfter((edit) => {
    edit.put('layers', { ...layer, quads });
    edit.updateHeader({
      info: { ...map.header.info, author: 'Tee' },
      settings: [...map.header.settings, 'sv_team 2'],
    });
  });
  expect(differences.map(({ details }) => details)).toEqual([
    ['1 quad removed', '1 quad changed'],
    [`author "${map.header.info.author}" → "Tee"`],
    ['added: sv_team 2'],
  ]);
});

test('unknown items go by their UUID, not by their number', () => {
  const uuid = '01234567-89ab-cdef-0123-456789abcdef';
  const withItem = (value: number, ...earlierUuids: string[]) => {
    const file = readDatafile(bytes);
    const items = [...file.items];
    for (const earlier of earlierUuids) ensureUuidType(items, earlier);
    const type = ensureUuidType(items, uuid);
    return readMap(writeDatafile({ ...file, items: [...items, { type, id: 0, ints: Int32Array.of(value) }] }))
      .map;
  };
  expect(diffMaps(withItem(1), withItem(1, uuid.replace('0', 'f')))).toEqual([]);
  expect(diffMaps(withItem(1), withItem(2))).toMatchObject([
    { name: `type ${uuid}, id 0`, change: 'changed' },
  ]);
  expect(diffMaps(withItem(1), map)).toMatchObject([{ subject: 'item', change: 'removed' }]);
});

test('a shift within the same size is found, and a large edit is not taken for one', () => {
  const shifted = diffAfter((edit) => edit.setGrid(game.id, reframed(grid, grid, { x: 2, y: 1 })));
  expect(shifted).toMatchObject([{ shiftTiles: { x: 2, y: 1 } }]);
  const erased = { ...grid, rows: grid.rows.with(0, undefined) };
  const [{ shiftTiles, cells }] = diffAfter((edit) => edit.setGrid(game.id, erased));
  expect(shiftTiles).toBeUndefined();
  expect(cells).toEqual(changedCells({ ...grid, rows: [] }, { ...grid, rows: grid.rows.slice(0, 1) }));
});
