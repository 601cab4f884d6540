import type { Locator } from '@playwright/test';
import { writeMap } from '../src/mapfile/index.ts';
import { shortRaceMap } from '../src/testing/shortRace.ts';
import { DRAWER, PHONE, run } from './accessibility/steps.ts';
import { openMap } from './support/files.ts';
import { press } from './support/jobs.ts';
import { expect, test } from './support/test.ts';

test.use({ reducedMotion: 'reduce', viewport: { width: 1024, height: 640 } });

const boxOf = async (target: Locator) => (await target.boundingBox())!;

test('a small laptop and a phone keep in sight what the person asked for', async ({ page }) => {
  await openMap(page, writeMap(shortRaceMap()), 'race.map');

  await test.step('the whole tileset fits', async () => {
    await expect(page.locator('.tileset')).toBeInViewport({ ratio: 1 });
  });

  await test.step('the panel of a route leaves the clock free', async () => {
    await run(page, 'routes.finish');
    await page.getByText('This route finishes').waitFor();
    await run(page, 'play.fromSpawn');
    await page.keyboard.down('d');
    await page.locator('.hud-race').waitFor();
    await page.keyboard.up('d');
    await run(page, 'play.pause');
    await page.locator('.route-search').waitFor();
    const clock = await boxOf(page.locator('.hud-race'));
    expect((await boxOf(page.locator('.route-search'))).y).toBeGreaterThanOrEqual(clock.y + clock.height);
    await run(page, 'play.stop');
  });

  await test.step('it says that the run just played has taken the place of its path', async () => {
    const note = page.getByText('Its path is not on the map.');
    await expect(note).toBeVisible();
    await press(page, 'Show it');
    await expect(note).toBeHidden();
  });

  await test.step('the options of a door take the place of the brush', async () => {
    await run(page, 'wires.door');
    await expect(page.locator('.tileset')).toBeHidden();
    await press(page, 'Done');
    await expect(page.locator('.tileset')).toBeVisible();
  });

  await test.step('Escape in a field that is as it was closes its dialog', async () => {
    await run(page, 'map.info');
    await page.getByRole('textbox', { name: 'Version' }).press('1');
    await page.keyboard.press('Backspace');
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
  });

  await test.step('on a phone a command opens its panel, which takes turns with the drawer', async () => {
    await page.setViewportSize(PHONE);
    for (const name of ['Share', 'Save'])
      await expect(page.getByRole('button', { name, exact: true })).toBeInViewport({ ratio: 1 });
    await run(page, 'parts.show');
    await expect(page.getByRole('tab', { name: 'Parts', selected: true })).toBeVisible();
    await press(page, 'Notes');
    await expect(page.locator('.sheet')).toBeHidden();
    await run(page, 'layer.properties');
    await expect(page.getByRole('tab', { name: 'Properties', selected: true })).toBeVisible();
    await expect(page.locator(DRAWER)).toBeHidden();
  });

  await test.step('a submenu stays on a phone’s screen', async () => {
    await page.locator('[data-menu=Tools]').click();
    await page.getByRole('menuitem', { name: 'Routes' }).click();
    await expect(page.getByRole('menu', { name: 'Routes' })).toBeInViewport({ ratio: 1 });
  });
});
