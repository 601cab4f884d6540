import { stockMapPath } from '../../../src/testing/corpus.ts';
import { lookAt, pickByName, usePhysicsLayer } from '../../support/editor.ts';
import { chooseFiles, openMap } from '../../support/files.ts';
import { expect, test } from '../../support/test.ts';

test('list, visit and swipe the changes since saving, then compare with a file', async ({ page }) => {
  await openMap(page, stockMapPath('maps/Gold Mine.map'));
  await page.keyboard.press('p');
  await page.getByRole('navigation', { name: 'Drawer' }).getByRole('button', { name: 'Compare' }).click();
  const drawer = page.getByRole('region', { name: 'Compare' });
  await drawer.getByText('Last saved').click();
  await expect(drawer.getByRole('status')).toHaveText('No changes from the last saved state');

  await usePhysicsLayer(page, 'Game');
  await pickByName(page, 'Death');
  await (
    await lookAt(page, [22, 14])
  ).drag([
    [16, 12],
    [18, 12],
  ]);
  await expect(drawer.getByRole('option')).toHaveText([/Game.*3 cells changed/]);
  await page.keyboard.press('F7');
  await expect(drawer.getByRole('status')).toContainText('1 of 1 change');

  await drawer.getByText('Swipe').click();
  const divider = page.getByRole('slider', { name: 'Before and after' });
  await divider.press('ArrowRight');
  await expect(divider).toHaveAttribute('aria-valuenow', '55');
  await expect(page.locator('.compare-before canvas')).not.toHaveJSProperty('width', 300);
  await drawer.getByText('Swipe').click();
  await expect(page.locator('.compare-before')).toHaveCount(0);

  await drawer.getByRole('button', { name: 'Compare with an autosave' }).click();
  await page.getByRole('option', { name: /opened/ }).click();
  await expect(drawer.getByRole('status')).toContainText('1 change from the autosave');

  await chooseFiles(page, stockMapPath('maps/dm1.map'), () => drawer.getByText('File…').click());
  await expect(drawer.getByRole('status')).toContainText(/\d+ changes from dm1\.map/);
  await drawer.getByRole('button', { name: 'Stop comparing' }).click();
  await expect(drawer.getByRole('option')).toHaveCount(0);
});
