import { readMap, themeOf } from '../../../src/index.ts';
import { appReady, exportedBytes } from '../../support/files.ts';
import { press } from '../../support/jobs.ts';
import { expect, test } from '../../support/test.ts';

test.use({ viewport: { width: 1100, height: 560 }, reducedMotion: 'reduce' });

test('the tab strip offers each template in any theme', async ({ page }) => {
  await appReady(page);
  await press(page, 'New map');
  await press(page, 'New from a template…');
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('button', { name: 'Night' }).click();
  await dialog.getByRole('button', { name: 'Solo' }).click();
  await expect(page).toHaveTitle(/^Untitled 2/);
  const { map } = readMap(await exportedBytes(page));
  expect([themeOf(map), map.header.settings]).toEqual(['night', ['sv_solo_server 1']]);
});

test('the selected layer stays in view when a theme adds rows above it, and when that is undone', async ({
  page,
}) => {
  await appReady(page);
  await press(page, 'New map');
  const selected = page.getByRole('treegrid').getByRole('row', { selected: true });
  await expect(selected).toBeInViewport();
  await page.getByRole('tab', { name: 'Properties' }).click();
  await page.getByRole('region', { name: 'Theme' }).getByRole('button', { name: 'Winter' }).click();
  await page.getByRole('row', { name: 'Winter back' }).waitFor();
  await expect(selected).toBeInViewport();
  await page.keyboard.press('Control+z');
  await expect(page.getByRole('row', { name: 'Winter back' })).toHaveCount(0);
  await expect(selected).toBeInViewport();
});
