import { newMap, readMap, writeMap } from '../../../src/index.ts';
import { exportedBytes, openMap } from '../../support/files.ts';
import { expect, test } from '../../support/test.ts';

test(
  'of 10,000 settings few rows are built, yet the keyboard and the scroll bar reach each',
  { tag: '@long' },
  async ({ page }) => {
    const map = newMap();
    const settings = Array.from({ length: 10_000 }, (_, at) => `# line ${at + 1}`);
    await openMap(page, writeMap({ ...map, header: { ...map.header, settings } }));
    await page.evaluate(() => window.teesmith.run('map.settings'));
    const list = page.getByRole('list', { name: 'Settings' });
    const line = (number: number) => list.getByRole('button', { name: `# line ${number}`, exact: true });
    await expect(list.getByRole('listitem').first()).toHaveAttribute('aria-setsize', '10000');

    // The focus follows the line past the rows that were built at first.
    await list.getByRole('button', { name: 'Move line down' }).first().focus();
    for (let step = 0; step < 26; step++) await page.keyboard.press('Enter');
    await expect(line(1)).toBeInViewport();

    await list.evaluate((element) => element.scrollTo(0, element.scrollHeight / 2));
    await expect(line(5003)).toBeInViewport();
    await page.keyboard.press('Tab');
    await page.keyboard.press('Tab');
    await expect(line(28)).toBeFocused();

    await page.getByRole('combobox', { name: 'New setting' }).fill('# line 10001');
    await page.keyboard.press('Enter');
    await expect(line(10_001)).toBeInViewport();
    expect(await list.getByRole('listitem').count()).toBeLessThan(80);
    expect(readMap(await exportedBytes(page)).map.header.settings.indexOf('# line 1')).toBe(26);
  },
);
