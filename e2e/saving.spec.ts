import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { getTile } from '../src/edit/tileAccess.ts';
import { transact } from '../src/edit/transaction.ts';
import { readMap, writeMap } from '../src/mapfile/index.ts';
import { newMap } from '../src/model/newRecords.ts';
import { stockMapPath } from '../src/testing/corpus.ts';
import { chooseMenu, typeInto } from './support/editor.ts';
import { appReady, chooseFiles, dropFiles, openMap, savedBytes } from './support/files.ts';
import { press } from './support/jobs.ts';
import { expect, test } from './support/test.ts';

test.use({ viewport: { width: 1100, height: 600 }, reducedMotion: 'reduce' });

const blank = writeMap(newMap());
const mark = (page, id) => page.evaluate((tile) => window.teesmith.setTile('game', 1, 1, tile), { id });
const markIn = (bytes) => getTile(readMap(Uint8Array.from(bytes)).map, 'game', 1, 1).id;

test('Save writes back to the opened file, notices changes on disk, and never leaves half a file', async ({
  page,
}) => {
  await appReady(page);
  // The native dialogs cannot be driven, so they hand out real handles in the browser's private file system.
  await page.evaluate(
    async (bytes) => {
      const root = await navigator.storage.getDirectory();
      const handle = (name) => root.getFileHandle(name, { create: true });
      window.read = async (name) => [
        ...new Uint8Array(await (await (await handle(name)).getFile()).arrayBuffer()),
      ];
      window.reset = async () => {
        const stream = await (await handle('a.map')).createWritable();
        await stream.write(Uint8Array.from(bytes));
        await stream.close();
      };
      await window.reset();
      window.showOpenFilePicker = async () => [await handle('a.map')];
      window.showSaveFilePicker = ({ suggestedName }) => handle(suggestedName);
    },
    [...blank],
  );
  const onDisk = async (name = 'a.map') => markIn(await page.evaluate((file) => window.read(file), name));
  await press(page, 'Open map…');
  await expect(page).toHaveTitle(/^a\.map/);
  for (const id of [1, 2]) {
    await mark(page, id);
    await page.keyboard.press('Control+s');
    await expect(page).toHaveTitle(/^a\.map/);
    expect(await onDisk()).toBe(id);
  }

  await page.evaluate(() => window.reset());
  await mark(page, 3);
  await page.keyboard.press('Control+s');
  await page
    .getByRole('dialog', { name: 'a.map has changed on disk' })
    .getByRole('button', { name: 'Cancel' })
    .click();
  expect(await onDisk()).toBe(0);
  await chooseMenu(page, 'File', 'Save a copy');
  await expect(page.getByText('Saved a copy.map.')).toBeVisible();
  expect([await onDisk('a copy.map'), await onDisk(), await page.title()]).toEqual([
    3,
    0,
    '• a.map – Teesmith',
  ]);
  await page.keyboard.press('Control+s');
  await press(page, 'Overwrite it');
  await expect(page).toHaveTitle(/^a\.map/);

  await page.evaluate(() => {
    const { write } = Object.getOwnPropertyDescriptors(FileSystemWritableFileStream.prototype);
    FileSystemWritableFileStream.prototype.write = async function (bytes) {
      await write.value.call(this, bytes.subarray(0, 50));
      throw new DOMException('The disk is full.', 'QuotaExceededError');
    };
  });
  await mark(page, 9);
  await page.keyboard.press('Control+s');
  await expect(page.getByRole('alert')).toContainText('Cannot write a.map. The disk is full.');
  expect([await onDisk(), await page.title()]).toEqual([3, '• a.map – Teesmith']);
});

test('without the file system API, Open uses a file input and Save as downloads', async ({ page }) => {
  await page.addInitScript(() =>
    Object.assign(window, { showOpenFilePicker: undefined, showSaveFilePicker: undefined }),
  );
  await appReady(page);
  await chooseFiles(page, { name: 'old.map', mimeType: '', buffer: Buffer.from(blank) }, () =>
    press(page, 'Open map…'),
  );
  await expect(page).toHaveTitle(/^old/);
  await mark(page, 2);
  await page.keyboard.press('Control+Shift+s');
  const [download] = await Promise.all([page.waitForEvent('download'), typeInto(page, 'File name', 'new')]);
  expect([download.suggestedFilename(), markIn(readFileSync(await download.path()))]).toEqual(['new.map', 2]);
  await expect(page).toHaveTitle(/^new\.map/);
});

test('a map is still saved after a panel, the renderer and the workers have crashed', async ({
  page,
  pageErrors,
}) => {
  await openMap(page, stockMapPath('maps/dm1.map'));
  await mark(page, 2);
  await page.evaluate(() => {
    const crash = () => {
      throw new Error('Planted.');
    };
    CanvasRenderingContext2D.prototype.clearRect = crash;
    WebGL2RenderingContext.prototype.drawArrays = WebGL2RenderingContext.prototype.drawElements = crash;
    Worker.prototype.postMessage = function () {
      setTimeout(() => this.dispatchEvent(new ErrorEvent('error')));
    };
  });
  await page.getByRole('row', { name: 'Tiles' }).first().click();
  const crashed = page.getByRole('complementary', { name: 'Inspector' }).getByRole('alert');
  await expect(crashed).toContainText('stopped working');
  await expect(page.getByText(/Something went wrong: Planted/)).toBeVisible();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    crashed.getByRole('button', { name: 'Download dm1.map' }).click(),
  ]);
  expect(markIn(readFileSync(await download.path()))).toBe(2);
  expect(markIn(await savedBytes(page))).toBe(2);
  await page.close();
  pageErrors.splice(0, Infinity, ...pageErrors.filter((error) => !error.includes('Planted')));
});

test('exporting and opening go on after the workers were killed', async ({ page }) => {
  await page.addInitScript(() => {
    const { postMessage } = Object.getOwnPropertyDescriptors(Worker.prototype);
    const workers = new Set<Worker>();
    window.killWorkers = () => workers.forEach((worker) => worker.terminate());
    Worker.prototype.postMessage = function (...message) {
      workers.add(this);
      postMessage.value.apply(this, message);
    };
  });
  await openMap(page, blank);
  await mark(page, 2);
  const exported = await page.evaluate(async () => {
    const exporting = window.teesmith.exportMap();
    window.killWorkers();
    return [...(await exporting)];
  });
  expect(markIn(exported)).toBe(2);
  await page.evaluate(() => window.killWorkers());
  await openMap(page, Uint8Array.from(exported), 'again.map');
  await expect(page).toHaveTitle(/^again/);
});

test('odd names, several files and folders just work or say why not', async ({ page }, info) => {
  const [maps, empty] = [info.outputPath('maps'), info.outputPath('empty')];
  for (const folder of [maps, empty]) mkdirSync(folder);
  writeFileSync(`${maps}/inside.map`, blank);
  writeFileSync(`${maps}/notes.txt`, 'notes');
  await dropFiles(page, [{ name: 'LOUD.MAP', bytes: blank }, { name: 'bare', bytes: blank }, { path: maps }]);
  await expect(page.getByRole('navigation', { name: 'Open maps' })).toHaveText('inside.mapLOUD.MAPbare.map');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await dropFiles(page, [{ path: empty }]);
  await expect(page.getByRole('alert')).toContainText('holds no .map files');

  await page.setViewportSize({ width: 820, height: 600 });
  const gapPx = async () => {
    const [bar, notice] = await Promise.all(
      ['.tool-bar', '.notice'].map((part) => page.locator(part).boundingBox()),
    );
    return notice.y - bar.y - bar.height;
  };
  await expect.poll(gapPx).toBeGreaterThan(0);
  for (let count = 0; count < 4; count++) await page.keyboard.press('Alt+n');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect(page.getByRole('button', { name: 'Close Untitled 4.map' })).toBeInViewport({ ratio: 0.9 });
  await page.keyboard.press('Alt+]');
  await expect(page.getByRole('button', { name: 'inside.map', exact: true })).toBeInViewport({ ratio: 0.9 });
});

test('text from a map stays text, and asks for nothing', async ({ page, baseURL }) => {
  const markup = '<img src=x>';
  const hostile = transact(newMap(), (edit) => {
    const names = ['../../index', '//127.0.0.1:9/a', markup];
    const images = names.map((name, at) => ({
      id: `image:x${at}`,
      name,
      width: 16,
      height: 16,
      format: 'rgba',
      external: true,
      pixels: null,
    }));
    for (const image of images) edit.put('images', image);
    for (const layer of edit.map.layers.values())
      if (layer.type === 'quads') edit.put('layers', { ...layer, name: markup, image: images[0].id });
    edit.updateHeader({
      imageIds: images.map(({ id }) => id),
      settings: [markup],
      info: { author: markup, version: '', credits: markup, license: '' },
    });
  });
  const requested: string[] = [];
  page.context().on('request', (request) => requested.push(request.url().replace(baseURL, '')));
  await dropFiles(page, [{ name: 'a.map', bytes: writeMap(hostile) }]);
  await expect(page.getByRole('row', { name: markup })).toBeVisible();
  await press(page, 'Server settings');
  await page.getByRole('tab', { name: 'Images' }).click();
  await expect(page.getByRole('option', { name: markup })).toBeVisible();
  await chooseMenu(page, 'Map', 'Map info');
  await expect(page.getByRole('textbox', { name: 'Credits' })).toHaveValue(markup);
  await expect(page.locator('img[src=x]')).toHaveCount(0);
  expect(
    requested.filter(
      (url) => !/^($|blob:|assets\/|icon\.|manifest\.|art\/(manifest\.json|editor\/))/.test(url),
    ),
  ).toEqual([]);
  const policy = await page.locator('meta[http-equiv=Content-Security-Policy]').getAttribute('content');
  expect(policy).toMatch(/^default-src 'none'; script-src 'self';/);
  expect(policy).not.toContain('unsafe');
});
