import { readMap, writeMap } from '../../../src/mapfile/index.ts';
import { groupsInOrder, layersInOrder, physicsGrid } from '../../../src/model/document.ts';
import { newMap } from '../../../src/model/newRecords.ts';
import { idAt } from '../../../src/model/tileGrid.ts';
import { chooseMenu, typeInto } from '../../support/editor.ts';
import { exportedBytes, openMap } from '../../support/files.ts';
import { expect, test } from '../../support/test.ts';

test('add, name, tint, drag and resize layers, and choose their images', async ({ page }) => {
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const row = (name: string) => page.getByRole('row', { name, exact: true });
  await openMap(page, writeMap(newMap()));
  await page.keyboard.press('p');
  await chooseMenu(page, 'Layer', 'Add a border');
  await button('Add a layer or group').click();
  await page.getByRole('menuitem', { name: 'Add tile layer' }).click();
  await row('Tiles').dblclick();
  await typeInto(page, 'Name', 'ääääääää');
  await expect(page.getByText('Too long: 16 bytes')).toBeVisible();
  await typeInto(page, 'Name', 'Rock');
  await typeInto(page, 'Tint', '#ff880080');

  await button('Pick tint').click();
  const area = (await page.locator('.color-area').boundingBox())!;
  await page.mouse.move(area.x + 20, area.y + 20);
  await page.mouse.down();
  await page.mouse.move(area.x + 90, area.y + 70, { steps: 3 });
  await page.mouse.up();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('textbox', { name: 'Tint' })).not.toHaveValue('#ff880080');
  await button('Undo').click();

  await button('Choose image').click();
  await button('grass_main').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await row('Rock').dragTo(row('Sky'), { targetPosition: { x: 60, y: 3 } });
  await row('Rock').click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Duplicate' }).click();
  await typeInto(page, 'Parallax X', 40);
  await button('Choose image').click();
  await button('ddnet_tiles').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await page.getByRole('navigation', { name: 'Menus' }).getByRole('button', { name: 'Map' }).click();
  await page.getByRole('menuitem', { name: 'Resize map' }).click();
  await page.getByRole('dialog').getByRole('textbox', { name: 'Width' }).fill('60');
  await button('Right').click();
  await button('Resize').click();

  const { map } = readMap(await exportedBytes(page));
  const rock = { name: 'Rock', color: { r: 255, g: 136, b: 0, a: 128 } };
  expect(layersInOrder(map)).toMatchObject([rock, rock, { name: 'Sky' }, { kind: 'game' }]);
  expect(groupsInOrder(map)[0].parallax.x).toBe(40);
  expect([...map.images.values()]).toMatchObject([
    { name: 'grass_main', external: true },
    { name: 'ddnet_tiles', external: false, pixels: { size: 1024 * 1024 * 4 } },
  ]);
  expect([9, 10, 11, 12].map((x) => idAt(physicsGrid(map, 'game')!, x, 20))).toEqual([0, 1, 1, 0]);
});

test('Ctrl+↓ moves a group while the button that duplicated it has the focus', async ({ page }) => {
  await openMap(page, writeMap(newMap()));
  await page.getByRole('row', { name: 'Background', exact: true }).click();
  await page.getByRole('button', { name: /^Duplicate/ }).click();
  await page.keyboard.press('Control+ArrowDown');
  const { map } = readMap(await exportedBytes(page));
  expect(groupsInOrder(map).map(({ name }) => name)).toEqual(['Background', 'Game', 'Background']);
});
