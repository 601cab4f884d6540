import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { describe, expect, test } from 'vitest';
import { applyFix } from '../../edit/fixes.ts';
import { addImage } from '../../edit/images.ts';
import { addLayer } from '../../edit/layers/structure.ts';
import { setTile } from '../../edit/tileAccess.ts';
import { transact } from '../../edit/transaction.ts';
import { packBytes, readMap } from '../../mapfile/index.ts';
import { makeCell } from '../../model/cells.ts';
import { gameGroup } from '../../model/document.ts';
import { newMap, newQuad, newQuadLayer, newTileLayer } from '../../model/newRecords.ts';
import { WHITE } from '../../model/records.ts';
import { emptyGrid } from '../../model/tileGrid.ts';
import { stockMapPath } from '../../testing/corpus.ts';
import { withLayer, withRecord } from '../../testing/mapEdits.ts';
import { FAULTS, floorsOf, withFault } from '../../testing/plantedFaults.ts';
import { externalSwatches } from '../../toolkit/externalSwatches.ts';
import { lookRules } from './looks.ts';

const paint = (map, ...cells) =>
  transact(map, (edit) => cells.forEach(([layer, x, y, id]) => setTile(edit, layer, x, y, { id })));
const row = (layer, length, y, id) => Array.from({ length }, (_, x) => [layer, x, y, id]);
const findings = (map, swatches?) =>
  lookRules.flatMap((rule) => rule.run(map, undefined, swatches).map((each) => ({ ...each, rule: rule.id })));
const found = (map, swatches?) => findings(map, swatches).map(({ rule, x, y }) => [rule, x, y]);

const empty = newMap();
const groupId = gameGroup(empty).id;
const [walls, marks] = [newTileLayer('design'), newTileLayer('design', { color: { ...WHITE, a: 100 } })];
const [MARKS, WALLS] = [0, 1].map((position) => [1, position]);
const floor = paint(
  [walls, marks].reduce((map, layer) => withLayer(map, groupId, layer, emptyGrid('design', 50, 50)), empty),
  ['game', 5, 5, 192],
  ...row('game', 50, 30, 1),
  ...row(WALLS, 50, 30, 1),
);
const freeze = paint(floor, ['game', 20, 20, 9]);
const withQuad = (map, tiles, color) => {
  const [x, y, width, height] = tiles.map((tile) => tile * 32);
  return withLayer(map, groupId, newQuadLayer({ quads: [newQuad({ x, y, width, height }, color)] }));
};
const SHADE = { r: 0, g: 0, b: 0, a: 120 };

describe('what is drawn counts, not what is placed', () => {
  const marked = paint(freeze, [MARKS, 20, 20, 1]);
  const unmarked = [['unmarked-freeze', 20, 20]];

  test('a tile marks freeze unless its layer is clear', () => {
    expect(found(marked)).toEqual([]);
    expect(found(withRecord(marked, 'layers', marks.id, { color: { ...WHITE, a: 0 } }))).toEqual(unmarked);
  });

  test('a tile whose pixels are clear marks nothing', () => {
    const pixels = packBytes(new Uint8Array(16 * 16 * 4).fill(255, 8, 12));
    const pictured = transact(marked, (edit) => {
      const image = addImage(edit, {
        name: 'a',
        width: 16,
        height: 16,
        format: 'rgba',
        external: false,
        pixels,
      });
      edit.put('layers', { ...marks, image });
    });
    expect(found(pictured)).toEqual(unmarked);
    expect(found(paint(pictured, [MARKS, 20, 20, 2]))).toEqual([]);
  });

  test('a quad marks the freeze that it fits, but a backdrop does not', () => {
    expect(found(withQuad(freeze, [20, 20, 1, 1], SHADE))).toEqual([]);
    expect(found(withQuad(freeze, [0, 0, 50, 30], SHADE))).toEqual(unmarked);
  });

  test("a quad in the walls' colour is a fake wall", () => {
    expect(found(withQuad(floor, [10, 28, 1, 2], WHITE))).toEqual([['fake-wall', 10, 28]]);
    expect(found(withQuad(floor, [10, 28, 1, 2], { ...WHITE, r: 0 }))).toEqual([]);
  });

  test('freeze drawn as a wall says so', () => {
    expect(findings(paint(freeze, [WALLS, 20, 20, 1]))).toMatchObject([
      { message: 'Freeze looks like a hookable wall (1 tile).' },
    ]);
  });
});

test('what no tee can reach is left alone', () => {
  expect(found(paint(floor, ['game', 20, 40, 9], [WALLS, 22, 40, 1]))).toEqual([]);
});

test('a gap in a hollow wall is a fake wall, and does not make the map look bare', () => {
  const cells = Array.from({ length: 400 * 50 }, (_, at) => [at % 400, Math.floor(at / 400)]);
  const depthOf = ([x, y]) => Math.min(x - 5, y - 5, 394 - x, 24 - y);
  const shell = cells.filter((cell) => depthOf(cell) === 0).map(([x, y]) => ['game', x, y, 1]);
  const hollow = transact(paint(newMap(400, 50), ['game', 10, 10, 192], ...shell), (edit) => {
    const id = addLayer(edit, 'tiles', { groupId: gameGroup(edit.map).id, beforeId: null });
    for (const [x, y] of cells.filter((cell) => depthOf(cell) <= 0))
      edit.cells(id).set(x, y, makeCell({ id: 1 }));
  });
  expect(found(hollow)).toEqual([]);
  expect(found(paint(hollow, ['game', 20, 24, 0])).map(([rule]) => rule)).toEqual(['fake-wall']);
  const withFreeze = paint(hollow, ['game', 20, 24, 0], ['game', 20, 45, 9]);
  expect(found(withFreeze)).toContainEqual(['unmarked-freeze', 20, 45]);
});

test('a bare map has one finding, whose fix dresses it', () => {
  const bare = paint(empty, ['game', 5, 5, 192], ...row('game', 50, 30, 1), ...row('game', 20, 20, 9));
  const [only, ...others] = findings(bare);
  expect([only.rule, others]).toEqual(['no-design', []]);
  expect(found(transact(bare, (edit) => applyFix(edit, only.fix)))).toEqual([]);
});

describe.each([
  ['Gold Mine', ['invisible-wall', 'fake-wall', 'unmarked-freeze']],
  ['dm1', ['invisible-wall', 'fake-wall']],
])('faults put into %s', async (name, mendable) => {
  const { map } = readMap(new Uint8Array(readFileSync(stockMapPath(`maps/${name}.map`))));
  const swatches = await externalSwatches(map, (path) => readFile(stockMapPath(path)));
  const floors = floorsOf(map);
  const place = floors[floors.length >> 1];

  test('are not there to begin with', () => expect(found(map, swatches)).toEqual([]));

  test.each(FAULTS)('%s is found', (fault) => {
    expect(findings(withFault(map, fault, place), swatches)).toMatchObject([{ rule: fault, x: place.x + 1 }]);
  });

  test.each(mendable)(
    '%s is dressed away',
    (fault) => {
      const faulty = withFault(map, fault, place);
      const [{ fix }] = findings(faulty, swatches);
      expect(
        found(
          transact(faulty, (edit) => applyFix(edit, fix)),
          swatches,
        ),
      ).toEqual([]);
    },
    30_000,
  );
});
