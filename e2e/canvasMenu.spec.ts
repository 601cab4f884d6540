import { writeMap } from '../src/mapfile/index.ts';
import { shortRaceMap } from '../src/testing/shortRace.ts';
import { lookAt, stage } from './support/editor.ts';
import { openMap } from './support/files.ts';
import { expect, test } from './support/test.ts';

test.use({ reducedMotion: 'reduce' });

test("the canvas's menu opens by key and by right click, and its command gets the place and the focus", async ({
  page,
}) => {
  await openMap(page, writeMap(shortRaceMap()), 'race.map');
  const map = await lookAt(page, [16, 10]);
  await stage(page).press('Shift+F10');
  await expect(page.getByRole('menuitem').first()).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(stage(page)).toBeFocused();

  await map.rightClick([12, 7]);
  await page.getByRole('menuitem', { name: 'Pin a note here' }).click();
  await expect(page.getByRole('textbox', { name: 'Text of the note' })).toBeFocused();
  await expect(page.getByText('at 12, 7')).toBeVisible();
});
