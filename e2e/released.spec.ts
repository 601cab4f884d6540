import { readFileSync } from 'node:fs';
import * as library from '../src/index.ts';
import { changedCells, lookAt } from './support/editor.ts';
import { exportedBytes, openMap } from './support/files.ts';
import { shownColor } from './support/pictures.ts';
import { Scene } from './support/scenes.ts';
import { expect, test } from './support/test.ts';

// The build of commit 107f6f7 made both files. Every later release must pass with them unchanged.
const fixture = (name) => JSON.parse(readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), 'utf8'));

test.use({ reducedMotion: 'reduce' });

async function restore(page, stored) {
  await page.route('**/blank.html', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto('./blank.html');
  await page.evaluate(async ({ localStorage: items, art }) => {
    for (const [key, text] of Object.entries(items)) localStorage.setItem(key, text);
    const request = indexedDB.open('teesmith-art', 1);
    request.onupgradeneeded = () => {
      const files = request.result.createObjectStore('files');
      for (const [path, base64] of Object.entries(art))
        files.put(Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)).buffer, path);
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.close();
  }, stored);
  await page.goto('./');
}

test('what the first release stored still applies, and all its names still exist', async ({ page }) => {
  await restore(page, fixture('storedSettings.v1'));
  const scene = new Scene();
  scene.physics('game', 8, 8, { id: 170 });
  scene.tiles([], { name: 'Grass', image: scene.image({ name: 'grass_main' }) });
  await openMap(page, scene.bytes());
  const { at, click } = await lookAt(page, [8, 8]);

  await test.step('a preference and a key', async () => {
    await expect(page.getByLabel('Minimap')).toBeHidden();
    await page.keyboard.press('Alt+Shift+M');
    await expect(page.getByLabel('Minimap')).toBeVisible();
  });
  await test.step('the custom entities sheet, and a brush', async () => {
    // The sheet is pure green, and the default blend shows it at 40 % over grey.
    await expect.poll(() => shownColor(page, at([8, 8]))).toEqual([77, 179, 77]);
    await page.keyboard.press('3');
    await click([5, 5]);
    const [before, after] = [scene.bytes(), await exportedBytes(page)].map(
      (bytes) => library.readMap(bytes).map,
    );
    expect(changedCells(before, after)).toEqual({ 'tele 5,5': { id: 26, number: 42 } });
  });
  await test.step('a muted check', async () => {
    await page.evaluate(() => window.teesmith.run('panel.problems'));
    await expect(page.locator('.problem-muted', { hasText: 'Muted:' })).toContainText(/spawn/i);
  });
  await test.step('automapper rules', async () => {
    await page.getByRole('row', { name: 'Grass', exact: true }).click();
    await page.evaluate(() => window.teesmith.run('panel.rules'));
    await expect(page.getByRole('textbox', { name: 'Rules text' })).toContainText('[Mine]');
  });
  await test.step('names', async () => {
    const names = await page.evaluate(async () => {
      const commands = (await window.teesmith.commands()).map(({ id }) => id);
      return { scripting: Object.keys(window.teesmith), commands };
    });
    const present = { ...names, library: Object.keys(library) };
    for (const [kind, released] of Object.entries(fixture('releasedNames')))
      expect(
        released.filter((name) => !present[kind].includes(name)),
        `missing from ${kind}`,
      ).toEqual([]);
  });
});
