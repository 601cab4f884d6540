import { appendFileSync, cpSync } from 'node:fs';
import { serveSite } from '../src/cli/siteServer.ts';
import { writeMap } from '../src/mapfile/index.ts';
import { newMap } from '../src/model/newRecords.ts';
import { appReady } from './support/files.ts';
import { press } from './support/jobs.ts';
import { expect, test } from './support/test.ts';

test.use({ serviceWorkers: 'allow', viewport: { width: 1100, height: 600 }, reducedMotion: 'reduce' });

test('from a sub-path: an update waits and keeps edits, then everything works with the server gone', async ({
  page,
}, info) => {
  const folder = info.outputPath('host');
  cpSync(process.env.TEESMITH_E2E_SITE, `${folder}/tools/teesmith`, { recursive: true, dereference: true });
  const server = await serveSite({ folder, extraFiles: new Map() }, 0);
  const stop = () => {
    server.closeAllConnections();
    server.close();
  };
  const tile = () => page.evaluate(() => window.teesmith.getTile('game', 1, 1).id);
  page.on('dialog', (dialog) => void dialog.accept());
  try {
    await page.goto(`http://127.0.0.1:${server.address().port}/tools/teesmith/`);
    await press(page, 'New map');
    await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 90_000 });
    const devtools = await page.context().newCDPSession(page);
    const { errors, data } = await devtools.send('Page.getAppManifest');
    expect([errors, JSON.parse(data).file_handlers[0].accept]).toEqual([
      [],
      { 'application/x-teeworlds-map': ['.map'] },
    ]);

    appendFileSync(`${folder}/tools/teesmith/sw.js`, '\n// A newer version.');
    await page.evaluate(async () => {
      Object.assign(window, { isOldPage: true });
      await (await navigator.serviceWorker.ready).update();
    });
    await expect(page.getByText('A new version of Teesmith is ready')).toBeVisible();
    expect(await page.evaluate(() => 'isOldPage' in window)).toBe(true);
    await page.evaluate(() => window.teesmith.setTile('game', 1, 1, { id: 2 }));
    await Promise.all([page.waitForEvent('load'), press(page, 'Update')]);
    await expect(page).toHaveTitle(/^• Untitled/);
    expect(await tile()).toBe(2);
  } finally {
    stop();
  }

  await page.context().setOffline(true);
  await page.evaluate(() => window.teesmith.setTile('game', 1, 1, { id: 9 }));
  await page.waitForTimeout(2000);
  await page.reload();
  await expect(page).toHaveTitle(/^• Untitled/);
  expect(await tile()).toBe(9);
  await page.evaluate(() => window.teesmith.close());
  await page.getByRole('button', { name: /^dm1 The classic/ }).click();
  await page.getByRole('tab', { name: 'Images' }).click();
  await expect(page.getByRole('option', { name: 'grass_main' })).toBeVisible();
  expect(
    await page.evaluate(async () => (await (await fetch('art/mapres/winter_main.png')).blob()).size),
  ).toBeGreaterThan(1000);
  await expect(page.getByText(/images that are not here/)).toHaveCount(0);

  const [manual] = await Promise.all([page.waitForEvent('popup'), page.keyboard.press('F1')]);
  await expect(manual).toHaveURL(/\/tools\/teesmith\/manual\/images\.html$/);
  await manual.getByRole('searchbox').fill('tune zones');
  await manual.keyboard.press('Enter');
  await expect(manual.getByRole('heading', { name: 'Tune zones' })).toBeInViewport();
  await manual.getByRole('link', { name: 'About Teesmith' }).click();
  const picture = manual.getByRole('main').getByRole('img').first();
  await expect
    .poll(() => picture.evaluate((image: HTMLImageElement) => image.naturalWidth))
    .toBeGreaterThan(0);
});

test('a map opened from the desktop arrives through the launch queue', async ({ page }) => {
  await page.addInitScript(
    (bytes) => {
      const handle = {
        kind: 'file',
        name: 'desk.map',
        getFile: async () => new File([Uint8Array.from(bytes)], 'desk.map'),
      };
      Object.defineProperty(window, 'launchQueue', {
        value: { setConsumer: (consume) => consume({ files: [handle] }) },
      });
    },
    [...writeMap(newMap())],
  );
  await appReady(page);
  await expect(page).toHaveTitle(/^desk\.map/);
});
