import { getTile, setTile } from '../src/edit/tileAccess.ts';
import { transact } from '../src/edit/transaction.ts';
import { readMap, writeMap } from '../src/mapfile/index.ts';
import { gameGroup, physicsGrid, physicsLayer } from '../src/model/document.ts';
import { newMap, newTileLayer } from '../src/model/newRecords.ts';
import { emptyGrid, forEachTile, sameGrid } from '../src/model/tileGrid.ts';
import { tileUses } from '../src/model/tileSearch.ts';
import { checkMap } from '../src/review/checks/index.ts';
import { withLayer } from '../src/testing/mapEdits.ts';
import {
  chooseMenu,
  lookAt,
  pickById,
  pickByName,
  stage,
  typeInto,
  usePhysicsLayer,
} from './support/editor.ts';
import { appReady, exportedBytes, openMap } from './support/files.ts';
import { choose, currentMap, finishJob, press } from './support/jobs.ts';
import { countActions } from './support/actionCount.ts';
import { expect, test } from './support/test.ts';

test.use({ reducedMotion: 'reduce' });

const withTiles = (map, tiles) =>
  transact(map, (edit) => tiles.forEach(([layer, x, y, fields]) => setTile(edit, layer, x, y, fields)));
const showProblems = (page) =>
  page.getByRole('navigation', { name: 'Drawer' }).getByRole('button', { name: 'Problems' }).click();
const findings = (page) => page.getByRole('group', { name: 'Findings' });
const designGrid = (map) => [...map.grids.values()].find((grid) => grid.kind === 'design');

test('job 1: a first race map', { tag: '@long' }, async ({ page, context }) => {
  const actions = await countActions(context);
  await appReady(page);
  await press(page, 'New map');
  const start = await exportedBytes(page);
  await page.getByRole('tab', { name: 'Properties' }).click();
  await typeInto(page, 'Width', 120);
  await typeInto(page, 'Height', 60);
  await page.getByRole('tab', { name: 'Edit' }).click();
  await chooseMenu(page, 'Layer', 'Add a border');

  const map = await lookAt(page, [32, 42], 2);
  await pickById(page, 1);
  await map.drag(
    [
      [2, 45],
      [16, 47],
    ],
    'Shift',
  );
  await pickById(page, 3);
  await map.drag([
    [24, 42],
    [32, 42],
  ]);
  await pickByName(page, 'Freeze');
  await map.drag(
    [
      [17, 49],
      [60, 50],
    ],
    'Shift',
  );
  await pickByName(page, 'Spawn');
  await map.drag([
    [4, 42],
    [6, 42],
  ]);
  for (const [name, x] of [
    ['Start', 12],
    ['Time checkpoint 1', 22],
    ['Time checkpoint 2', 36],
    ['Finish', 55],
  ] as const) {
    await pickByName(page, name);
    await map.drag([
      [x, 25],
      [x, 44],
    ]);
  }
  await pickByName(page, 'Hookthrough');
  await map.drag([
    [44, 36],
    [44, 40],
  ]);
  await expect(page.getByRole('row', { name: 'Front' })).toBeVisible();
  await page.keyboard.press('Control+z');
  const undone = await currentMap(page);
  expect([physicsLayer(undone, 'front'), getTile(undone, 'game', 44, 38).id]).toEqual([undefined, 0]);
  await page.keyboard.press('Control+y');

  await chooseMenu(page, 'Layer', 'Add tile layer');
  await chooseMenu(page, 'Layer', 'Choose image');
  await page.getByRole('searchbox', { name: 'Find an image' }).fill('grass_m');
  await page.getByRole('dialog').getByRole('button', { name: 'grass_main', exact: true }).click();
  await choose(page, 'Rules', 'Default');
  await choose(page, 'Reference', 'Hookable');
  await typeInto(page, 'Seed', 1);
  await press(page, 'Automap');
  const firstPass = designGrid(await currentMap(page));
  await page.keyboard.press('Control+z');
  await press(page, 'Automap');
  await chooseMenu(page, 'Map', 'Map info');
  await typeInto(page, 'Author', 'Teesmith');
  await press(page, 'Done');
  await showProblems(page);
  await press(page, 'Missing map info');
  await expect(findings(page)).toContainText('The map names no licence.');
  await expect(findings(page).getByRole('img', { name: 'error' })).toHaveCount(0);

  expect(await actions()).toBe(54);
  const saved = await finishJob(page, start);
  expect(checkMap(saved).filter(({ level }) => level === 'error')).toEqual([]);
  const counts = Object.fromEntries(tileUses(physicsGrid(saved, 'game')).map(({ id, count }) => [id, count]));
  const hookable = 120 * 60 - 116 * 56 + 45;
  expect(counts).toEqual({ 1: hookable, 3: 9 + 5, 9: 88, 33: 20, 34: 20, 35: 20, 36: 20, 192: 3 });
  expect(tileUses(physicsGrid(saved, 'front'))).toMatchObject([{ id: 5, count: 5, x: 44, y: 36 }]);
  expect(sameGrid(designGrid(saved), firstPass)).toBe(true);
  const under = [];
  forEachTile(firstPass, (_, x, y) => under.push(getTile(saved, 'game', x, y).id));
  expect(under).toEqual(Array(hookable).fill(1));
  expect(tileUses(firstPass).length).toBeGreaterThan(3);
  expect([saved.header.info.author, [...saved.images.values()]]).toMatchObject([
    'Teesmith',
    [{ name: 'grass_main', external: true }],
  ]);
});

test('job 2: teleports and a door', { tag: '@long' }, async ({ page, context }) => {
  const actions = await countActions(context);
  const teles = [1, 2, 3].flatMap((number) => [26, 27].map((id) => ['tele', id, number, { id, number }]));
  const start = writeMap(
    withTiles(newMap(), [
      ...teles,
      ['game', 3, 3, { id: 192 }],
      ['switch', 1, 1, { id: 24, number: 1 }],
      ['switch', 2, 1, { id: 9, number: 1, delay: 3 }],
    ]),
  );
  await openMap(page, start);
  const map = await lookAt(page, [20, 20]);
  await usePhysicsLayer(page, 'Tele');
  await pickByName(page, 'Red teleport from');
  await press(page, 'Next free tele number');
  await expect(page.getByRole('textbox', { name: 'Tele number' })).toHaveValue('4');
  await map.drag(
    [
      [10, 22],
      [14, 23],
    ],
    'Shift',
  );
  await expect(page.getByTestId('cell-status')).toContainText('no exit');
  const errors = page.getByRole('navigation', { name: 'Drawer' }).getByRole('img', { name: 'error' });
  await expect(errors).toBeVisible();
  await pickByName(page, 'Teleport exit');
  await map.click([8, 15]);
  await expect(errors).toHaveCount(0);
  await press(page, 'Next free checkpoint');
  await expect(page.getByRole('textbox', { name: 'Checkpoint' })).toHaveValue('1');
  for (const [name, x] of [
    ['Checkpoint', 16],
    ['Checkpoint exit', 17],
    ['Red back to checkpoint', 18],
  ] as const) {
    await pickByName(page, name);
    await map.click([x, 15]);
  }
  await usePhysicsLayer(page, 'Tune');
  await pickByName(page, 'Tune zone');
  await map.click([20, 20]);

  await usePhysicsLayer(page, 'Switch');
  await press(page, 'Next free switch number');
  for (const [name, tile] of [
    ['Door', [30, 14]],
    ['Length 6', [30, 15]],
    ['Timed button off', [12, 18]],
  ] as const) {
    await pickByName(page, name);
    if (name.startsWith('Timed')) await typeInto(page, 'Delay', 5);
    await map.click([...tile]);
  }
  for (const place of ['30, 14', '12, 18']) {
    await press(page, 'Go to this switch number');
    await stage(page).hover();
    await expect(page.getByTestId('cell-status')).toContainText(place);
  }

  await page
    .getByRole('navigation', { name: 'Drawer' })
    .getByRole('button', { name: 'Server settings' })
    .click();
  await page.getByRole('combobox', { name: 'New setting' }).click();
  await page.keyboard.type('tune_zone 1 gravity 0.25\nsv_taem 1\n');
  await expect(page.getByText('Did you mean sv_team?')).toBeVisible();
  await showProblems(page);
  await expect(findings(page).getByRole('heading')).toHaveText(['Server setting']);

  expect(await actions()).toBe(34);
  const saved = await finishJob(page, start);
  const usesOf = (kind) =>
    tileUses(physicsGrid(saved, kind))
      .filter(({ y }) => y > 3)
      .map(({ id, number, count }) => `${count} × ${id} #${number}`);
  expect(usesOf('tele')).toEqual(['1 × 27 #4', '1 × 29 #1', '1 × 30 #1', '1 × 63 #255', '10 × 10 #4']);
  expect(usesOf('switch')).toEqual(['1 × 240 #2', '1 × 211 #2', '1 × 23 #2']);
  expect([getTile(saved, 'switch', 12, 18).delay, usesOf('tune')]).toEqual([5, ['1 × 68 #1']]);
  expect(saved.header.settings).toEqual(['tune_zone 1 gravity 0.25', 'sv_taem 1']);
});

test('job 3: reuse a part, mirrored', { tag: '@long' }, async ({ page, context }) => {
  const actions = await countActions(context);
  const base = ['Moss', 'Rock'].reduce(
    (map, name) =>
      withLayer(map, gameGroup(map).id, newTileLayer('design', { name }), emptyGrid('design', 50, 50)),
    newMap(),
  );
  const start = writeMap(
    withTiles(base, [
      [[1, 0], 6, 6, { id: 1 }],
      [[1, 1], 7, 6, { id: 2 }],
      ['game', 8, 8, { id: 9 }],
      ['front', 9, 8, { id: 67, flags: 8 }],
      ['speedup', 10, 8, { id: 28, force: 20, angle: 30 }],
      ['tele', 11, 8, { id: 26, number: 1 }],
      ['tele', 12, 8, { id: 27, number: 1 }],
    ]),
  );
  await openMap(page, start);
  await chooseMenu(page, 'Layer', 'Select', 'Select all physics layers');
  for (const name of ['Moss', 'Rock'])
    await page.getByRole('row', { name }).click({ modifiers: ['Control'], position: { x: 60, y: 10 } });
  const map = await lookAt(page, [40, 22], 2.4);
  await map.drag([
    [5, 5],
    [34, 24],
  ]);
  await page.keyboard.press('Control+c');
  await chooseMenu(page, 'Map', 'Resize map');
  await typeInto(page, 'Width', 90);

  await map.hover([45, 5]);
  await page.keyboard.press('n');
  await chooseMenu(page, 'Tools', 'Renumber the brush');
  await map.click([45, 5]);
  await chooseMenu(page, 'Map', 'Shift map');
  await typeInto(page, 'Tiles right', 5);

  const second = await context.newPage();
  await openMap(second, writeMap(base));
  const secondMap = await lookAt(second, [15, 15]);
  await secondMap.hover([5, 5]);
  await second.keyboard.press('Control+v');
  await expect(second.getByRole('heading', { name: 'Brush 30 × 20' })).toBeVisible();
  await secondMap.click([5, 5]);
  const pasted = await currentMap(second);
  await page.bringToFront();

  expect(await actions()).toBe(19);
  const saved = await finishJob(page, start);
  expect([...saved.grids.values()].map((grid) => grid.width)).toEqual(Array(6).fill(90));
  const cells = (source, xOf) =>
    [
      [[1, 0], 6, 6],
      [[1, 1], 7, 6],
      ['game', 8, 8],
      ['front', 9, 8],
      ['speedup', 10, 8],
      ['tele', 11, 8],
      ['tele', 12, 8],
    ].map(([layer, x, y]) => getTile(source, layer, xOf(x), y));
  const originals = cells(readMap(start).map, (x) => x);
  expect(cells(saved, (x) => x + 5)).toEqual(originals);
  expect(cells(saved, (x) => 45 + 34 - x + 5)).toEqual([
    { id: 1, flags: 1 },
    { id: 2, flags: 1 },
    { id: 9, flags: 0 },
    { id: 67, flags: 11 },
    { id: 28, force: 20, maxSpeed: 0, angle: 150 },
    { id: 26, number: 2 },
    { id: 27, number: 2 },
  ]);

  expect(cells(pasted, (x) => x)).toEqual(originals);
});
