import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { readMap } from '../../../src/mapfile/index.ts';
import { stockMapPath } from '../../../src/testing/corpus.ts';
import { pickFile, run } from '../../accessibility/steps.ts';
import { chromiumArgs, chromiumPath } from '../../support/chromium.ts';
import { changedCells, lookAt, pickByName, typeInto } from '../../support/editor.ts';
import { exportedBytes, openMap } from '../../support/files.ts';
import { expect } from '../../support/test.ts';
import { test } from './host.ts';

const DM1 = stockMapPath('maps/dm1.map');
/** A page under any name but localhost is outside a secure context. */
const LAN_NAME = 'mapping.test';

test.use({
  reducedMotion: 'reduce',
  launchOptions: {
    executablePath: chromiumPath(),
    args: chromiumArgs.map((flag) => flag.replace('MAP *', `MAP ${LAN_NAME} 127.0.0.1, MAP *`)),
  },
});

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const status = (page: Page) => page.getByTestId('room-status');
const tileAt = (page: Page, x: number, y: number) =>
  page.evaluate((at) => window.teesmith.getTile('game', at.x, at.y).id, { x, y });
const setTile = (page: Page, x: number, y: number, id: number) =>
  page.evaluate((at) => window.teesmith.setTile('game', at.x, at.y, { id: at.id }), { x, y, id });
const changesIn = async (page: Page) =>
  changedCells(readMap(readFileSync(DM1)).map, readMap(await exportedBytes(page)).map);

test('a static site says what sharing needs', async ({ page }) => {
  await openMap(page, DM1);
  await button(page, 'Share').click();
  await expect(page.getByRole('dialog')).toContainText('teesmith host --data');
  await expect(page.evaluate(() => window.teesmith.share())).rejects.toThrow('keeps no rooms');
  await setTile(page, 20, 20, 3);
  expect(await changesIn(page)).toEqual({ 'game 20,20': { id: 3 } });
});

test('two people edit outside a secure context, and each undoes only their own', async ({
  page,
  host,
  visit,
}) => {
  await host.start();
  await host.kill();
  const origin = `http://${LAN_NAME}:${host.port}`;
  await host.start('--origin', origin);
  await page.goto(origin);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await openMap(page, DM1);
  await button(page, 'Share').click();
  await page.getByRole('textbox', { name: 'Your name' }).fill('Ada');
  await button(page, 'Start sharing').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('needs its key');
  await page.getByLabel('Host key').fill(host.key);
  await button(page, 'Start sharing').click();
  const link = await page.getByRole('textbox', { name: 'Edit link' }).inputValue();
  await button(page, 'Copy edit link').click();
  await expect(page.getByText('Edit link copied.')).toBeVisible();
  await button(page, 'Done').click();

  const guest = await visit(link);
  await typeInto(guest, 'Your name', '<b>Bo</b>');
  expect(await exportedBytes(guest)).toEqual(new Uint8Array(readFileSync(DM1)));

  await pickByName(page, 'Unhookable');
  const view = await lookAt(page, [21, 20]);
  await view.hover([20, 20]);
  await page.mouse.down();
  await setTile(guest, 22, 21, 2);
  await expect.poll(() => tileAt(page, 22, 21)).toBe(2);
  await view.hover([21, 20]);
  await page.mouse.up();
  const [adas, bos] = [{ 'game 20,20': { id: 3 }, 'game 21,20': { id: 3 } }, { 'game 22,21': { id: 2 } }];
  await expect.poll(() => changesIn(guest)).toEqual({ ...adas, ...bos });
  await setTile(guest, 22, 21, 9);
  await setTile(guest, 22, 21, 2);

  await page.keyboard.press('ControlOrMeta+z');
  await expect.poll(() => changesIn(guest)).toEqual(bos);
  await expect(button(page, 'Undo')).toBeDisabled();
  await page.keyboard.press('ControlOrMeta+y');
  await expect.poll(() => changesIn(guest)).toEqual({ ...adas, ...bos });

  await run(page, 'panel.history');
  await button(page, 'Revert Set tile by <b>Bo</b>').last().click();
  await expect.poll(() => changesIn(guest)).toEqual(adas);
  await page.keyboard.press('ControlOrMeta+z');
  await expect.poll(() => changesIn(guest)).toEqual({ ...adas, ...bos });

  const buffer = await page.screenshot({ clip: { x: 0, y: 0, width: 64, height: 64 } });
  await pickFile(guest, 'image.add', { name: 'logo.png', mimeType: 'image/png', buffer });
  const imageCount = readMap(readFileSync(DM1)).map.images.size;
  await expect.poll(async () => readMap(await exportedBytes(page)).map.images.size).toBe(imageCount + 1);
  expect(await exportedBytes(page)).toEqual(await exportedBytes(guest));

  await guest.context().setOffline(true);
  await setTile(guest, 24, 21, 2);
  await expect(status(guest)).toHaveText('Offline · kept here');
  await guest.context().setOffline(false);
  await expect.poll(() => tileAt(page, 24, 21)).toBe(2);

  await guest.reload();
  await expect(status(guest)).toHaveText('Stored on the host');
  await setTile(guest, 23, 21, 2);
  await expect.poll(() => tileAt(page, 23, 21)).toBe(2);
  expect(await exportedBytes(guest)).toEqual(await exportedBytes(page));
  await expect(guest.getByRole('button', { name: /^Close dm1/ })).toHaveCount(1);
  expect(guest.url()).toBe(link);
});

test.describe('with the offline copy of the page', () => {
  test.use({ serviceWorkers: 'allow' });

  test('edits made while the host is down survive a reload, and a viewer gets them but cannot edit', async ({
    page,
    host,
    visit,
  }) => {
    await host.start();
    await page.goto(host.url);
    await openMap(page, DM1);
    const { viewUrl } = await page.evaluate(() => window.teesmith.share());
    await expect(status(page)).toHaveText('Stored on the host');
    const viewer = await visit(`${viewUrl}&x=21&y=20`);
    await expect(setTile(viewer, 20, 20, 3)).rejects.toThrow('read-only');
    await typeInto(viewer, 'Your name', 'Cy');
    const tools = viewer.getByRole('toolbar', { name: 'Tools' });
    await expect(tools.getByRole('button', { name: 'Read-only' })).toBeVisible();
    await expect(tools.getByRole('button', { name: 'Eraser' })).toBeHidden();
    await (await lookAt(viewer, [21, 20])).click([20, 20]);
    await expect(viewer.locator('.notice')).toContainText('This link is for viewing');

    await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 90_000 });
    await host.kill();
    await expect(status(page)).toHaveText('Offline');
    await setTile(page, 20, 20, 3);
    await expect(status(page)).toHaveText('Offline · kept here');
    page.on('dialog', (dialog) => void dialog.accept());
    await Promise.all([
      page.waitForEvent('load'),
      page.evaluate(() => {
        window.teesmith.setTile('game', 19, 20, { id: 3 });
        location.reload();
      }),
    ]);
    await expect(status(page)).toHaveText('Offline · kept here');
    await setTile(page, 21, 20, 2);
    await host.start();
    await expect(status(page)).toHaveText('Stored on the host');
    const edits = { 'game 19,20': { id: 3 }, 'game 20,20': { id: 3 }, 'game 21,20': { id: 2 } };
    await expect.poll(() => changesIn(viewer)).toEqual(edits);

    await button(page, 'Share').click();
    await button(page, 'Revoke view link').click();
    await button(page, 'Revoke').click();
    await expect(status(viewer)).toHaveText('Shut out');
    await expect(page.getByRole('textbox', { name: 'View link' })).not.toHaveValue(viewUrl);
    await button(viewer, 'Share').click();
    await button(viewer, 'Go on alone').click();
    await button(viewer, 'Leave').click();
    await setTile(viewer, 22, 20, 2);
    expect(await changesIn(viewer)).toEqual({ ...edits, 'game 22,20': { id: 2 } });
    expect(await changesIn(page)).toEqual(edits);
  });
});
