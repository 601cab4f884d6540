import { readFileSync } from 'node:fs';
import { readMap } from '../../../src/mapfile/index.ts';
import { corpusPath, hasCorpus } from '../../../src/testing/corpus.ts';
import { changedCells, chooseMenu, lookAt, pickByName } from '../../support/editor.ts';
import { exportedBytes, openMap } from '../../support/files.ts';
import { expect, test } from '../../support/test.ts';

test.use({ reducedMotion: 'reduce' });
test.skip(!hasCorpus, 'The map is in the corpus.');

test('a skip is found, watched and painted shut, and the map can still be finished', async ({ page }) => {
  const bytes = readFileSync(corpusPath('routes/maps/made-skip-open.map')!);
  const panel = page.getByRole('region', { name: 'Route search' });
  const problem = page.getByRole('button', { name: /"Skip".* still/ });
  const searchers = () => page.workers().filter((worker) => /\/worker-[^/]*$/.test(worker.url()));
  await openMap(page, bytes, 'skip.map');

  await chooseMenu(page, 'Tools', 'Tool', 'Select');
  await (
    await lookAt(page, [44, 30], 2)
  ).drag([
    [31, 28],
    [56, 39],
  ]);
  await chooseMenu(page, 'Tools', 'Routes', 'Can the selection be skipped?');
  await expect(panel).toContainText('This skip finishes in', { timeout: 60_000 });
  await panel.getByRole('button', { name: 'Watch' }).click();
  await page.getByRole('button', { name: 'Play animations' }).click();
  await expect(page.getByTestId('demo-time')).toContainText(/tick [1-9]/);
  await panel.getByRole('button', { name: 'Keep' }).click();
  await page.getByRole('button', { name: /^Problems/ }).click();
  await expect(problem).toBeVisible();

  await chooseMenu(page, 'Edit', 'Select no tiles');
  await pickByName(page, 'Unhookable');
  await (await lookAt(page, [48, 7])).click([44, 7]);
  await expect(problem).toBeHidden();
  await expect(panel).toContainText('walls shut every other way');

  await chooseMenu(page, 'Tools', 'Routes', 'Can the map be finished?');
  await expect(panel).toContainText('This route finishes in', { timeout: 60_000 });
  const changes = changedCells(readMap(bytes).map, readMap(await exportedBytes(page)).map);
  expect(changes).toEqual({ 'game 44,7': { id: 3 } });

  await chooseMenu(page, 'Tools', 'Routes', 'Where can a tee get to?');
  await expect(panel).toContainText('Searching…');
  await expect.poll(() => searchers().length).toBeGreaterThan(0);
  await panel.getByRole('button', { name: 'Close the route search' }).click();
  await expect.poll(searchers).toEqual([]);
});
