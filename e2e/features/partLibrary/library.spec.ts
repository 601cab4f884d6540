import { readFile } from 'node:fs/promises';
import { readMap } from '../../../src/mapfile/index.ts';
import { physicsGrid } from '../../../src/model/document.ts';
import { tileUses } from '../../../src/model/tileSearch.ts';
import { stockMapPath } from '../../../src/testing/corpus.ts';
import { loadsInDDNet } from '../../../src/testing/gameServers.ts';
import { lookAt } from '../../support/editor.ts';
import { chooseFiles, exportedBytes, openMap } from '../../support/files.ts';
import { expect, test } from '../../support/test.ts';

test.use({ reducedMotion: 'reduce' });

test('a door is drawn, kept as a part, and placed after a reload with a number of its own', async ({
  page,
}) => {
  const path = stockMapPath('maps/Gold Mine.map');
  await openMap(page, path);
  let view = await lookAt(page, [31, 9]);
  await page.keyboard.press('Shift+U');
  await view.drag([
    [31, 5],
    [31, 13],
  ]);
  await expect(page.getByText('Click to place its button')).toBeVisible();
  await view.click([27, 8]);
  await page.keyboard.press('Escape');
  await page.keyboard.press('v');
  await view.drag([
    [24, 4],
    [38, 14],
  ]);
  await page.getByRole('tab', { name: 'Parts' }).click();
  await page.getByRole('button', { name: 'Keep the selection' }).click();
  const cards = page.getByRole('list', { name: 'Parts' }).getByRole('listitem');
  await expect(cards.locator('img')).toHaveJSProperty('naturalWidth', 240);

  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export as a map' }).click();
  const buffer = await readFile(await (await downloading).path());
  expect((await loadsInDDNet(buffer)).loaded).toBe(true);
  await chooseFiles(page, { name: 'Gate.map', mimeType: 'application/octet-stream', buffer }, () =>
    page.getByRole('button', { name: 'Import maps as parts…' }).click(),
  );
  await expect(cards).toHaveCount(2);

  await page.reload();
  await openMap(page, path, 'Other.map');
  await page.getByRole('tab', { name: 'Parts' }).click();
  await page.getByRole('button', { name: 'Place Gate' }).click();
  await page.getByRole('region', { name: 'Where it goes' }).waitFor();
  view = await lookAt(page, [40, 30], 1.5);
  await view.click([22, 24]);
  await view.click([40, 24]);
  const switches = tileUses(physicsGrid(readMap(await exportedBytes(page)).map, 'switch'));
  const numbersOf = (wanted: number) =>
    switches
      .filter(({ id }) => id === wanted)
      .map(({ number }) => number)
      .sort((a, b) => a - b);
  expect([numbersOf(240), numbersOf(25)]).toEqual([
    [1, 2, 3, 4],
    [3, 4],
  ]);
});
