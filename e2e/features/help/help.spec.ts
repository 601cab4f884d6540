import { chooseMenu, stage } from '../../support/editor.ts';
import { appReady } from '../../support/files.ts';
import { press } from '../../support/jobs.ts';
import { expect, test } from '../../support/test.ts';

test.use({ viewport: { width: 1024, height: 640 }, reducedMotion: 'reduce' });

test('a first visit leads to dressing, painting and playing once, and help follows the work', async ({
  page,
  context,
}) => {
  const steps = page.getByRole('region', { name: 'Three things to try' });
  await appReady(page);
  const tutorial = page.getByRole('link', { name: 'Tutorial' });
  const [manual] = await Promise.all([page.waitForEvent('popup'), tutorial.click()]);
  await expect(manual).toHaveURL(/tutorial\.html$/);

  await steps.getByRole('button', { name: 'Dress a bare map' }).click();
  await press(page, 'Try Grass');
  await steps.getByRole('button', { name: 'Tried: Dress' }).waitFor();
  await press(page, 'Try it: Paint');
  await stage(page).click();
  await steps.getByRole('button', { name: 'Tried: Paint' }).waitFor();

  await page.getByRole('button', { name: /^Problems/ }).click();
  await chooseMenu(page, 'Help', 'Manual');
  await expect(manual).toHaveURL(/checks\.html$/);
  await page.getByRole('tab', { name: 'Layers' }).click();
  await chooseMenu(page, 'Tools', 'Routes', 'Can the map be finished?');
  await page.getByRole('region', { name: 'Route search' }).waitFor();
  await page.keyboard.press('F1');
  await expect(manual).toHaveURL(/routes\.html#in-the-page$/);
  await press(page, 'Close the route search');
  await page.keyboard.press('?');
  await page.getByRole('dialog').waitFor();
  await page.keyboard.press('F1');
  await expect(manual.getByRole('heading', { name: 'Changing a key' })).toBeInViewport();
  await expect(page.getByRole('dialog').getByRole('textbox')).toBeFocused();
  await page.keyboard.press('Escape');

  await press(page, 'Try it: Play');
  await expect(steps).toHaveCount(0);
  await page.keyboard.press('F1');
  await expect(manual).toHaveURL(/playing\.html#keys$/);
  expect(context.pages()).toHaveLength(2);

  page.on('dialog', (leaving) => void leaving.accept());
  await page.reload();
  await page.getByRole('row').first().or(tutorial).waitFor();
  await expect(steps).toHaveCount(0);
});
