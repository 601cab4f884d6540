import { readFile } from 'node:fs/promises';
import { PNG } from 'pngjs';
import { readMap, writeMap } from '../../../src/index.ts';
import { layersInOrder } from '../../../src/model/document.ts';
import { newMap } from '../../../src/model/newRecords.ts';
import { idAt } from '../../../src/model/tileGrid.ts';
import { stockMapPath } from '../../../src/testing/corpus.ts';
import { chooseMenu, lookAt, typeInto } from '../../support/editor.ts';
import { chooseFiles, dropFiles, exportedBytes, openMap } from '../../support/files.ts';
import { expect, test } from '../../support/test.ts';

const savedMap = async (page) => readMap(await exportedBytes(page)).map;

function pngOf(...pixels) {
  const png = new PNG({ width: pixels.length, height: 1 });
  png.data = Buffer.from(pixels.flat());
  return PNG.sync.write(png);
}

test.beforeEach(async ({ page }) => {
  await openMap(page, writeMap(newMap()));
  await page.keyboard.press('p');
});

test('images are dropped, renamed, exported, embedded, appended and cleared away', async ({ page }) => {
  const rows = page.getByRole('listbox', { name: 'Images' }).getByRole('option');
  await dropFiles(page, [
    { name: 'photo.jpg', bytes: Buffer.of(0xff, 0xd8, 0xff, 0xe0) },
    { path: stockMapPath('mapres/moon.png') },
    { name: 'leaf.png', bytes: pngOf([10, 200, 30, 77], [1, 2, 3, 0]) },
  ]);
  await expect(page.getByText(/Cannot use photo.jpg. It is damaged/)).toBeVisible();
  await expect(rows).toHaveText([/moon.*external.*Unused/, /leaf2×1/]);
  await page.getByRole('button', { name: 'Rename image' }).click();
  await typeInto(page, 'Name', 'fern');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Export image' }).click(),
  ]);
  expect(download.suggestedFilename()).toBe('fern.png');
  expect([...PNG.sync.read(await readFile(await download.path())).data]).toEqual([
    10, 200, 30, 77, 10, 200, 30, 0,
  ]);
  await page.getByRole('button', { name: 'Move image up' }).click();
  await rows.last().click();
  await page.getByRole('button', { name: 'Embed', exact: true }).click();
  await expect(rows.last()).toContainText(/· [\d.]+ k?B/);
  expect([...(await savedMap(page)).images.values()]).toMatchObject([
    { name: 'fern' },
    { name: 'moon', external: false },
  ]);

  await chooseFiles(page, stockMapPath('maps/dm1.map'), () => page.keyboard.press('ControlOrMeta+Shift+A'));
  await expect(page.getByText('Appended dm1.map')).toBeVisible();
  await rows.filter({ hasText: 'mountains' }).click();
  await page.getByRole('button', { name: 'Remove image' }).click();
  await page.getByRole('button', { name: 'Remove', exact: true }).click();
  await expect(rows.filter({ hasText: 'mountains' })).toHaveCount(0);
  await chooseMenu(page, 'Map', 'Remove unused assets');
  const map = await savedMap(page);
  expect(map.images.size).toBeGreaterThan(0);
  expect(new Set(map.images.keys())).toEqual(
    new Set(layersInOrder(map).flatMap((layer) => layer.image ?? [])),
  );
});

test('a picture becomes art, and the pipette feeds the brush and the colour picker', async ({ page }) => {
  const file = {
    name: 'flag.png',
    mimeType: 'image/png',
    buffer: pngOf([200, 0, 0, 255], [0, 90, 250, 255]),
  };
  const view = await lookAt(page, [10, 10]);
  await chooseFiles(page, file, () => chooseMenu(page, 'Art', 'Picture to tile art'));
  await expect(page.getByText('Colours 1')).toBeVisible();
  await page.keyboard.press('Alt+c');
  await view.click([9, 10]);
  await expect(page.getByText('Picked #c80000. Its tile is now the brush.')).toBeVisible();
  await view.click([10, 10]);
  await page.getByRole('tab', { name: 'Properties' }).click();
  await page.getByRole('button', { name: /^Pick / }).click();
  await page.getByRole('button', { name: 'Use #c80000ff' }).click();
  await page.keyboard.press('Escape');
  await chooseFiles(page, file, () => chooseMenu(page, 'Art', 'Picture to quad art'));
  await page.getByRole('button', { name: 'Add quad art' }).click();
  const map = await savedMap(page);
  const [tiles, quads] = layersInOrder(map).slice(-2);
  expect([1, 2].map((x) => idAt(map.grids.get(tiles.id), x, 1))).toEqual([2, 2]);
  expect(tiles.color).toEqual({ r: 200, g: 0, b: 0, a: 255 });
  expect(quads.quads.map(({ corners }) => corners[0].color.b)).toEqual([0, 250]);
});
