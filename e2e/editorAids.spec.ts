import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { readMap } from '../src/mapfile/index.ts';
import { physicsGrid } from '../src/model/document.ts';
import { idAt } from '../src/model/tileGrid.ts';
import { changedCells, chooseMenu, lookAt, pickById, stage, usePhysicsLayer } from './support/editor.ts';
import { appReady, chooseFiles, exportedBytes, openMap } from './support/files.ts';
import { colorAt, shownColor } from './support/pictures.ts';
import { Scene } from './support/scenes.ts';
import { expect, test } from './support/test.ts';

test.use({ reducedMotion: 'reduce' });

function plainPng(side, rgba) {
  const picture = new PNG({ width: side, height: side });
  picture.data.fill(Uint8Array.from(rgba));
  return PNG.sync.write(picture);
}

async function loadSheet(page, buffer) {
  await chooseFiles(page, { name: 'mod.png', mimeType: 'image/png', buffer }, () =>
    chooseMenu(page, 'View', 'Entities', 'Load custom entities'),
  );
}

test('a first visit paints a teleporter in four clicks', async ({ page }) => {
  await appReady(page);
  await page.getByRole('button', { name: /^dm1/ }).click();
  await usePhysicsLayer(page, 'Tele');
  await page.getByText('Teleport from', { exact: true }).click();
  const before = readMap(await exportedBytes(page)).map;
  await stage(page).click();
  const changed = changedCells(before, readMap(await exportedBytes(page)).map);
  expect(Object.values(changed)).toEqual([{ id: 26, number: 1 }]);
});

test('pickups and flags show as in the game, from every layer that holds them', async ({ page }) => {
  const scene = new Scene();
  scene.physics('game', 4, 8, { id: 198 });
  scene.physics('switch', 7, 8, { id: 198, number: 1 });
  scene.physics('front', 10, 8, { id: 196 });
  await openMap(page, scene.bytes());
  const { at } = await lookAt(page, [8, 8]);
  await chooseMenu(page, 'View', 'Physics layers');
  const strongest = async (tile) => {
    const [r, g, b] = await shownColor(page, at(tile));
    return r > 150 && r > 2 * b ? 'red' : b > 150 && b > 2 * r && b > 1.5 * g ? 'blue' : 'neither';
  };
  const seen = async () => [await strongest([4, 8]), await strongest([7, 8]), await strongest([10, 7])];
  await expect.poll(seen).toEqual(['neither', 'neither', 'neither']);
  await chooseMenu(page, 'View', 'Pickups and flags');
  await expect.poll(seen).toEqual(['red', 'red', 'blue']);

  await page.keyboard.press('F10');
  await page.getByText('As shown here').click();
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export PNG' }).click();
  const picture = PNG.sync.read(readFileSync(await (await download).path()));
  const [box, [x, y]] = [await stage(page).boundingBox(), at([4, 8])];
  const scale = picture.width / box.width;
  const [red, , blue] = colorAt(picture, (x - box.x) * scale, (y - box.y) * scale);
  expect(red).toBeGreaterThan(2 * blue);
});

test('a custom entities sheet and the brush slots outlast the page', async ({ page }) => {
  const scene = new Scene();
  scene.physics('game', 8, 8, { id: 170 });
  await openMap(page, scene.bytes());
  await loadSheet(page, plainPng(100, [0, 255, 0, 255]));
  await expect(page.getByText('mod.png is 100 × 100 pixels')).toBeVisible();
  await loadSheet(page, plainPng(256, [0, 255, 0, 255]));
  await pickById(page, 171);
  await page.keyboard.press('Shift+3');

  await openMap(page, scene.bytes(), 'other.map');
  await page.reload();
  await expect(page.getByRole('button', { name: 'Slot 3' })).toBeEnabled();
  const { at, click } = await lookAt(page, [8, 8]);
  await page.keyboard.press('3');
  await expect.poll(() => shownColor(page, at([8, 8]))).toEqual([0, 255, 0]);
  await click([5, 5]);
  expect(idAt(physicsGrid(readMap(await exportedBytes(page)).map, 'game'), 5, 5)).toBe(171);
});
