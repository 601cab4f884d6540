import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { resizeMap, spliceMap } from '../../edit/layers/wholeMap.ts';
import { setTile } from '../../edit/tileAccess.ts';
import { transact, type Operation } from '../../edit/transaction.ts';
import { readMap } from '../../mapfile/index.ts';
import { physicsGrid, physicsLayer } from '../../model/document.ts';
import { regionArea } from '../../model/region.ts';
import { idAt } from '../../model/tileGrid.ts';
import { stockMapPath } from '../../testing/corpus.ts';
import { diffMaps } from './diffMaps.ts';
import { placesOf } from './places.ts';

const { map } = readMap(new Uint8Array(readFileSync(stockMapPath('maps/Gold Mine.map'))));
const grid = physicsGrid(map, 'game')!;

function diffAfter(operation: Operation) {
  const layers = diffMaps(map, transact(map, operation)).filter(({ cells }) => cells);
  return {
    game: layers.find(({ layerId }) => layerId === physicsLayer(map, 'game')!.id)!,
    changedCells: layers.reduce((sum, { cells }) => sum + regionArea(cells!), 0),
    shifted: layers.filter(({ shiftTiles }) => shiftTiles),
  };
}

test.each([
  [[['y', 60, 20]], ['20 rows inserted at 60']],
  [[['x', 100, 1]], ['1 column inserted at 100']],
  [
    [
      ['y', 90, 3],
      ['y', 50, 40],
      ['x', 70, 33],
    ],
    ['40 rows inserted at 50', '3 rows inserted at 90', '33 columns inserted at 70'],
  ],
])('what lines %j push along has not changed, in any layer', (splices, details) => {
  const { game, changedCells, shifted } = diffAfter((edit) => {
    for (const [axis, at, count] of splices) spliceMap(edit, axis, at, count);
  });
  expect([game.details.slice(1), changedCells, shifted]).toEqual([details, 0, []]);
});

test('deleted rows are reported with the tiles that they held', () => {
  const { game, changedCells } = diffAfter((edit) => spliceMap(edit, 'y', 60, -2));
  const tiles = [60, 61].flatMap((y) => Array.from({ length: grid.width }, (_, x) => idAt(grid, x, y)));
  expect(game.details.slice(1)).toEqual([
    '2 rows deleted at 60',
    `${tiles.filter(Boolean).length} tiles deleted with them`,
  ]);
  expect([game.seams, changedCells]).toEqual([{ rows: [{ at: 60, count: -2 }], columns: [] }, 0]);
});

test('what is built in the new rows and beside them is all that counts', () => {
  const { game, changedCells } = diffAfter((edit) => {
    spliceMap(edit, 'y', 60, 10);
    for (let y = 55; y < 75; y++) setTile(edit, 'game', 30, y, { id: 190 });
  });
  expect(game.seams).toEqual({ rows: [{ at: 60, count: 10 }], columns: [] });
  expect([placesOf(game.cells!), changedCells]).toEqual([[{ x: 30, y: 55, width: 1, height: 20 }], 20]);
});

test('growing at the edges is a shift', () => {
  const size = { width: grid.width + 10, height: grid.height + 10 };
  const { game } = diffAfter((edit) => resizeMap(edit, size, { x: 0.5, y: 0.5 }));
  expect([game.shiftTiles, game.seams]).toEqual([{ x: 5, y: 5 }, undefined]);
});
