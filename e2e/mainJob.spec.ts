import { readFileSync } from 'node:fs';
import { readMap } from '../src/mapfile/index.ts';
import { corpusPath, hasCorpus, stockMapPath } from '../src/testing/corpus.ts';
import { loadsInDDNet } from '../src/testing/gameServers.ts';
import { parseRawMap } from '../src/testing/rawMap.ts';
import {
  changedCells,
  fillField,
  lookAt,
  pickById,
  pickByName,
  stage,
  typeInto,
  usePhysicsLayer,
  type Tile,
} from './support/editor.ts';
import { appReady, dropFiles, exportedBytes, openMap, savedBytes } from './support/files.ts';
import { colorCount, compare, screenPicture } from './support/pictures.ts';
import { expect, test } from './support/test.ts';

const GOLD_MINE_COG: Tile = [73, 94];

test('drop Gold Mine, see it move, paint a tele pair, a speedup and a switch, and save', async ({ page }) => {
  const path = stockMapPath('maps/Gold Mine.map');
  const original = readFileSync(path);
  await dropFiles(page, [{ path }]);
  await expect(page).toHaveTitle(/^Gold Mine/);
  await lookAt(page, GOLD_MINE_COG);
  const first = await screenPicture(page);
  // The art's textures and gradients, where an empty canvas or stand-in tiles have a few colours.
  expect(colorCount(first)).toBeGreaterThan(1000);
  await expect.poll(async () => compare(await screenPicture(page), first).percentOff).toBeGreaterThan(0);
  await page.getByRole('button', { name: 'Play animations' }).click();
  const map = await lookAt(page, [22, 14]);

  await usePhysicsLayer(page, 'Tele');
  await pickByName(page, 'Teleport from');
  await typeInto(page, 'Tele number', 212);
  await map.drag([
    [16, 12],
    [18, 12],
  ]);
  await pickByName(page, 'Teleport exit');
  await map.click([25, 10]);
  await map.hover([17, 12]);
  await expect(page.getByTestId('cell-status')).toContainText('Teleport from 212, exit at 25, 10');

  await usePhysicsLayer(page, 'Speedup');
  await pickByName(page, 'Speedup (classic)');
  await typeInto(page, 'Force', 300);
  await expect(page.getByRole('alert')).toHaveText('Type a whole number from 1 to 255.');
  await typeInto(page, 'Force', 33);
  await page.getByRole('slider', { name: 'Angle dial' }).click({ position: { x: 46, y: 85 } });
  await fillField(page.getByRole('textbox', { name: 'Max speed' }), '20');
  await map.click([20, 15]);

  await usePhysicsLayer(page, 'Switch');
  await map.hover([22, 14]);
  await page.keyboard.down('Space');
  await pickById(page, 23);
  await page.keyboard.up('Space');
  await typeInto(page, 'Switch number', 77);
  await typeInto(page, 'Delay', 5);
  await map.click([22, 16]);

  const saved = await savedBytes(page);
  expect(changedCells(readMap(original).map, readMap(saved).map)).toEqual({
    'tele 16,12': { id: 26, number: 212 },
    'tele 17,12': { id: 26, number: 212 },
    'tele 18,12': { id: 26, number: 212 },
    'tele 25,10': { id: 27, number: 212 },
    'speedup 20,15': { id: 28, force: 33, maxSpeed: 20, angle: 90 },
    'switch 22,16': { id: 23, number: 77, delay: 5 },
  });
  const [before, after] = [original, saved].map((bytes) => parseRawMap(bytes));
  expect(after.items).toEqual(before.items);
  expect(
    after.blocks.filter((block, index) => !Buffer.from(block).equals(before.blocks[index])),
  ).toHaveLength(3);
  expect((await loadsInDDNet(saved)).loaded).toBe(true);

  for (let step = 0; step < 4; step++) await page.keyboard.press('Control+z');
  expect(original.equals(await exportedBytes(page))).toBe(true);
});

test('a new map takes edits, asks before closing, and outlives bad files', async ({ page }) => {
  await appReady(page);
  await page.getByRole('button', { name: 'New map' }).click();
  const map = await lookAt(page, [20, 20]);
  const empty = await exportedBytes(page);
  await pickByName(page, 'One-way stopper');
  await map.hover([20, 20]);
  await page.keyboard.press('t');
  await map.drag(
    [
      [20, 20],
      [21, 20],
    ],
    'Shift',
  );
  await page.keyboard.press('e');
  await map.click([21, 20]);

  const dm1 = readFileSync(stockMapPath('maps/dm1.map'));
  await dropFiles(page, [
    { name: 'notes.map', bytes: Buffer.from('shopping list: '.repeat(9)) },
    { name: 'half.map', bytes: dm1.subarray(0, 200) },
  ]);
  await expect(page.getByRole('alert').filter({ hasText: 'notes.map' })).toContainText(/not a .*map/i);
  await expect(page.getByRole('alert').filter({ hasText: 'half.map' })).toContainText(/cut short/i);

  await page.getByRole('button', { name: 'Close Untitled.map' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Cancel' }).click();
  const saved = await savedBytes(page);
  expect(changedCells(readMap(empty).map, readMap(saved).map)).toEqual({
    'game 20,20': { id: 60, flags: 8 },
  });
  expect((await loadsInDDNet(saved)).loaded).toBe(true);
  await page.getByRole('button', { name: 'Close Untitled.map' }).click();
  await expect(page.getByRole('heading', { name: /Drop a .map/ })).toBeVisible();
});

test('hiding, soloing and blending change the picture and nothing else', async ({ page }) => {
  await openMap(page, stockMapPath('maps/dm1.map'));
  await page.keyboard.press('p');
  const picture = async () => {
    await lookAt(page, [30, 25]);
    const box = (await stage(page).boundingBox())!;
    return (await page.screenshot({ clip: { ...box, height: box.height - 150 } })).toString('base64');
  };
  const whole = await picture();
  const row = page.getByRole('row', { name: 'Game', exact: true });
  await row.getByRole('button', { name: 'Solo Game' }).click();
  const soloed = await picture();
  await row.getByRole('button', { name: 'Solo Game' }).click();
  expect(await picture()).toBe(whole);
  await row.getByRole('button', { name: 'Hide Game' }).click();
  const hidden = await picture();
  await row.getByRole('button', { name: 'Show Game' }).click();
  await page.getByRole('slider', { name: /Blend/ }).press('Home');
  expect(await picture()).toBe(hidden);
  expect(new Set([whole, soloed, hidden]).size).toBe(3);
  await expect(page.getByText('No unsaved edits')).toBeVisible();
});

test('the 626 MB map opens, pans and takes an edit', async ({ page }) => {
  test.skip(!hasCorpus);
  const path = corpusPath('maps/BlmapChill_v0103.map')!;
  await openMap(page, path);
  await page.keyboard.press('p');
  const map = await lookAt(page, [100, 100]);
  await page.mouse.move(...map.at([105, 100]));
  await page.mouse.down({ button: 'middle' });
  await page.mouse.move(...map.at([95, 100]), { steps: 3 });
  await page.mouse.up({ button: 'middle' });
  await usePhysicsLayer(page, 'Tele');
  await pickByName(page, 'Teleport exit');
  await map.click([100, 100]);
  // Firefox on Linux takes a middle click for a paste.
  expect(await page.getByRole('alert').allInnerTexts()).toEqual([]);
  const saved = await savedBytes(page);
  expect(changedCells(readMap(readFileSync(path)).map, readMap(saved).map)).toEqual({
    'tele 110,100': { id: 27, number: 1 },
  });
});
