import { readFileSync } from 'node:fs';
import { readMap } from '../../../src/mapfile/index.ts';
import { stockMapPath } from '../../../src/testing/corpus.ts';
import { openOrRefuse } from '../../../src/testing/fuzz/cases.ts';
import { mutateMap, pick, randomFor } from '../../../src/testing/fuzz/mutate.ts';
import { loadSeeds } from '../../../src/testing/fuzz/seeds.ts';
import { casesOf } from '../../../src/testing/longRun.ts';
import { checkDDNetRules } from '../../../src/testing/rawMap.ts';
import { chooseMenu } from '../../support/editor.ts';
import { exportedBytes, openMap } from '../../support/files.ts';
import { expect, test } from '../../support/test.ts';

test('a map cut short opens with a report, and its repaired copy is whole', async ({ page }) => {
  const whole = readFileSync(stockMapPath('maps/Gold Mine.map'));
  const [image] = [...readMap(whole).map.images.values()].filter(({ pixels }) => pixels);
  const cut = Buffer.from(whole.subarray(0, -900));
  cut[whole.indexOf(image.pixels!.bytes) + image.pixels!.bytes.length - 1] ^= 1;
  await openMap(page, cut, 'mine.map');
  await page.keyboard.press('p');
  await expect(page.getByText(/mine\.map opened with damage.*cut short/)).toBeVisible();
  await expect(page.getByRole('status').getByRole('button', { name: 'Repair a copy' })).toBeVisible();
  expect(cut.equals(await exportedBytes(page))).toBe(true);

  await chooseMenu(page, 'File', 'Damage report');
  const found = page.getByRole('list', { name: 'Found when the file was opened' });
  await expect(found).toContainText(`"${image.name}" has missing or damaged data`);
  await expect(page.getByRole('list', { name: 'Why DDNet 20.1 refuses it' })).toContainText('cut short');
  await page.getByRole('dialog').getByRole('button', { name: 'Repair a copy' }).click();
  await expect(page.getByRole('list', { name: 'What the repair changed' })).toContainText(image.name);
  await expect(page.getByRole('dialog')).toContainText('meets the rules');
  await page.getByRole('button', { name: 'Done' }).click();
  const repaired = await exportedBytes(page);
  checkDDNetRules(repaired);
  expect(readMap(repaired).map.layers.size).toBe(readMap(whole).map.layers.size);
});

test('fuzzed maps draw and export', async ({ page }) => {
  const errors: string[] = [];
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.setViewportSize({ width: 900, height: 500 });
  const { excerpts } = loadSeeds();
  for (let caseIndex = 0, opened = 0; opened < casesOf(30); caseIndex++) {
    const random = randomFor(7, caseIndex);
    const bytes = mutateMap(random, pick(random, excerpts));
    if (!openOrRefuse(bytes)) continue;
    await openMap(page, bytes, `case${caseIndex}.map`);
    if (opened++ === 0) await page.keyboard.press('p');
    expect(Buffer.from(bytes).equals(await exportedBytes(page)), `case ${caseIndex}`).toBe(true);
  }
  expect(errors).toEqual([]);
});
