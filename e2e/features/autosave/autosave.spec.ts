import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { readMap, writeMap } from '../../../src/mapfile/index.ts';
import { newMap } from '../../../src/model/newRecords.ts';
import { stockMapPath } from '../../../src/testing/corpus.ts';
import { contentOf } from '../../../src/testing/mapContent.ts';
import { changedCells, chooseMenu, lookAt, pickById, stage } from '../../support/editor.ts';
import { appReady, exportedBytes, openMap } from '../../support/files.ts';
import { expect, test } from '../../support/test.ts';

const BLANK = writeMap(newMap());
const PROMISED_MS = 2000;

const setTile = (page: Page, x: number) =>
  page.evaluate((at) => window.teesmith.setTile('game', at, 5, { id: 1 }), x);
const edits = async (page: Page) =>
  Object.keys(changedCells(readMap(BLANK).map, readMap(await exportedBytes(page)).map));
const autosaved = (page: Page) => expect(page.getByText('Unsaved edits · autosaved')).toBeVisible();

async function openBlank(page: Page) {
  await openMap(page, BLANK, 'work.map');
  await page.keyboard.press('p');
}

async function crash(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  const crashed = page.waitForEvent('crash');
  devtools.send('Page.crash').catch(() => undefined);
  await crashed;
  await page.close();
}

async function visit(page: Page, title?: RegExp) {
  const next = await page.context().newPage();
  await appReady(next);
  if (title) await expect(next).toHaveTitle(title);
  return next;
}

test('a crash in mid-stroke keeps the stroke and view, and a crash while reopening does not loop', async ({
  page,
}) => {
  await openBlank(page);
  await pickById(page, 1);
  const view = await lookAt(page, [10, 8], 0.8);
  await page.mouse.move(...view.at([8, 5]));
  await page.mouse.down();
  await page.mouse.move(...view.at([10, 5]));
  await page.waitForTimeout(PROMISED_MS);
  await crash(page);

  const second = await visit(page, /^• work\.map/);
  const stroke = ['game 8,5', 'game 9,5', 'game 10,5'];
  expect(await edits(second)).toEqual(stroke);
  await stage(second).waitFor();
  await second.mouse.move(...view.at([12, 9]));
  await expect(second.getByTestId('cell-status')).toContainText('12, 9');
  await second.close();

  // Workers that never answer hold the page in the middle of reopening.
  const third = await page.context().newPage();
  await third.addInitScript(() => (Worker.prototype.postMessage = () => undefined));
  await appReady(third);
  await expect(third.getByText('Opening work.map')).toBeVisible();
  await crash(third);

  const fourth = await visit(page);
  await expect(fourth.getByText('work.map was not reopened')).toBeVisible();
  await expect(fourth).toHaveTitle('Teesmith');
  await fourth.getByRole('button', { name: 'Try again' }).click();
  await expect(fourth).toHaveTitle(/^• work\.map/);
  expect(await edits(fourth)).toEqual(stroke);
});

test('a second browser tab gets a copy, and both keep their work', async ({ page }) => {
  await openBlank(page);
  await setTile(page, 1);
  await autosaved(page);
  const other = await visit(page);
  await other.getByRole('button', { name: /work\.map.*another browser tab/ }).click();
  await expect(other).toHaveTitle(/work \(copy\)\.map/);
  await setTile(other, 2);
  await setTile(page, 3);
  for (const each of [page, other]) await autosaved(each);
  for (const each of [page, other]) await each.close();

  const next = await visit(page, /work \(copy\)\.map/);
  expect(await edits(next)).toEqual(['game 1,5', 'game 2,5']);
  await expect(next.getByRole('button', { name: 'Close work.map' })).toBeVisible();
  await next.evaluate(() => window.teesmith.close());
  expect(await edits(next)).toEqual(['game 1,5', 'game 3,5']);

  await chooseMenu(next, 'File', 'Recent maps');
  await next.getByRole('button', { name: 'Clear closed maps' }).click();
  await expect(next.getByText('will be lost: work (copy).map')).toBeVisible();
  await next.getByRole('button', { name: 'Remove', exact: true }).click();
  await expect(next.getByRole('group', { name: 'Maps', exact: true }).locator('strong')).toHaveText([
    'work.map',
  ]);
});

test('full storage warns while editing goes on, and autosave resumes with space', async ({ page }) => {
  await appReady(page);
  const devtools = await page.context().newCDPSession(page);
  const { origin } = new URL(page.url());
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await openBlank(page);
  await setTile(page, 1);
  const warning = page.getByText('storage is full');
  await expect(warning).toBeVisible();
  await setTile(page, 2);
  expect(await edits(page)).toEqual(['game 1,5', 'game 2,5']);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin });
  await autosaved(page);
  await expect(warning).toBeHidden();
  await crash(page);
  expect(await edits(await visit(page, /work\.map/))).toEqual(['game 1,5', 'game 2,5']);
});

test('forbidden storage warns while editing and export go on', async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Access is denied.', 'SecurityError');
    };
  });
  await openBlank(page);
  await setTile(page, 1);
  await expect(page.getByText('does not allow storage')).toBeVisible();
  await expect(page.getByText('autosave off')).toBeVisible();
  expect(await edits(page)).toEqual(['game 1,5']);
});

test('one edit of a big linked map writes one chunk, and a reload keeps it in one tab', async ({ page }) => {
  await page.route('**/big.map', (route) => route.fulfill({ path: stockMapPath('maps/Tutorial.map') }));
  await page.goto('./?map=big.map#t=0');
  await expect(page).toHaveTitle(/big\.map/);
  await setTile(page, 1);
  await page.evaluate(() => window.teesmith.setTile('game', 1, 5, { id: 9 }));
  await autosaved(page);
  const written = await page.evaluateHandle(() => {
    const count = { bytes: 0 };
    const put = Reflect.get(IDBObjectStore.prototype, 'put');
    IDBObjectStore.prototype.put = function (value, key) {
      const text = JSON.stringify(value, (_, item) =>
        item instanceof Uint8Array ? ' '.repeat(item.buffer.byteLength) : item,
      );
      if (this.name !== 'thumbnails') count.bytes += text.length;
      return put.call(this, value, key);
    };
    return count;
  });
  await page.evaluate(() => window.teesmith.setTile('game', 1, 5, { id: 11 }));
  await expect.poll(async () => (await written.jsonValue()).bytes).toBeGreaterThan(4096);
  expect((await written.jsonValue()).bytes).toBeLessThan(6000);

  page.on('dialog', (dialog) => void dialog.accept());
  await page.evaluate(() => window.teesmith.setTile('game', 1, 5, { id: 12 }));
  await page.reload();
  await expect(page).toHaveTitle(/^• big\.map/);
  await stage(page).waitFor();
  expect(await page.evaluate(() => window.teesmith.getTile('game', 1, 5).id)).toBe(12);
  await page.evaluate(() => window.teesmith.close());
  await expect(page).toHaveTitle('Teesmith');
});

test(
  'a large edit survives a reload on its heels, and a link then shows what it holds today',
  { tag: '@long' },
  async ({ page }) => {
    let body = readFileSync(stockMapPath('maps/Tutorial.map'));
    await page.route('**/big.map', (route) => route.fulfill({ body }));
    page.on('dialog', (dialog) => void dialog.accept());
    await page.goto('./?map=big.map#t=0');
    await expect(page).toHaveTitle(/big\.map/);
    await setTile(page, 1);
    await page.evaluate(() => window.teesmith.setTile('game', 1, 5, { id: 9 }));
    await autosaved(page);
    const farTile = () => page.evaluate(() => window.teesmith.getTile('game', 2208, 96).id);
    await page.evaluate(async () => {
      await window.teesmith.edit('Spread', () => {
        for (let y = 0; y <= 96; y += 32)
          for (let x = 0; x <= 2208; x += 32) window.teesmith.setTile('game', x, y, { id: 13 });
      });
      // As when the page is gone before the database has taken so much.
      IDBTransaction.prototype.commit = function () {
        this.abort();
      };
    });
    await page.reload();
    await expect(page.getByText('big.map is open already, and shows your edits')).toBeVisible();
    expect(await farTile()).toBe(13);

    body = Buffer.from(BLANK);
    await page.reload();
    await expect(page.getByRole('navigation', { name: 'Open maps' })).toHaveText(
      'big (your edits).mapbig.map',
    );
    expect(body.equals(await exportedBytes(page))).toBe(true);
    await page.getByRole('button', { name: 'Show it' }).click();
    expect(await farTile()).toBe(13);
  },
);

// Every later release must pass this with the fixture unchanged: it is what people have in their browsers.
test('maps stored in format 1 reopen with their versions, and a newer format is left alone', async ({
  page,
}) => {
  const text = readFileSync(new URL('../../fixtures/storedMaps.v1.json', import.meta.url), 'utf8');
  await page.route('**/blank.html', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto('./blank.html');
  await page.evaluate(async (json) => {
    const { stores } = JSON.parse(json, (_, value) =>
      value?.base64 ? Uint8Array.from(atob(value.base64), (letter) => letter.charCodeAt(0)) : value,
    );
    stores.maps.push([null, { ...stores.maps[0][1], id: 'newer', name: 'newer.map', format: 99 }]);
    const request = indexedDB.open('teesmith-maps', 1);
    request.onupgradeneeded = () => {
      for (const name of Object.keys(stores)) {
        const store = request.result.createObjectStore(name, name === 'maps' ? { keyPath: 'id' } : {});
        for (const [key, value] of stores[name]) store.put(value, key ?? undefined);
      }
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.close();
  }, text);
  const expectMap = async (name: string) => {
    const expected = readMap(new Uint8Array(Buffer.from(JSON.parse(text).expected[name].base64, 'base64')));
    expect(contentOf(readMap(await exportedBytes(page)).map)).toEqual(contentOf(expected.map));
  };
  await page.goto('./');
  await expect(page).toHaveTitle(/^• first\.map/);
  await expectMap('latest');
  await chooseMenu(page, 'File', 'Recent maps');
  await expect(page.getByRole('group', { name: 'Maps', exact: true }).locator('strong')).toHaveText([
    'first.map',
  ]);
  await page.getByRole('button', { name: 'Saved to a file' }).last().click();
  await expect(page.getByRole('img', { name: 'Preview of first.map' })).toBeVisible();
  await page.getByRole('button', { name: 'Restore in a new tab' }).click();
  await expect(page).toHaveTitle(/first \(restored\)\.map/);
  await expectMap('saved');
});
