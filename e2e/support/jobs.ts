import { expect, type Page } from '@playwright/test';
import { readMap, writeMap } from '../../src/mapfile/index.ts';
import type { MapDocument } from '../../src/model/document.ts';
import { loadsInDDNet } from '../../src/testing/gameServers.ts';
import { contentOf } from '../../src/testing/mapContent.ts';
import { stage } from './editor.ts';
import { dropFiles, exportedBytes, savedBytes } from './files.ts';

export const currentMap = async (page: Page): Promise<MapDocument> => readMap(await exportedBytes(page)).map;

export const press = (page: Page, name: string): Promise<void> =>
  page.getByRole('button', { name, exact: true }).click();

export async function choose(page: Page, label: string, option: string | RegExp): Promise<void> {
  await page.getByRole('button', { name: label }).and(page.locator('[aria-haspopup=listbox]')).click();
  await page.locator('.popover').getByRole('option', { name: option, exact: true }).click();
  await expect(page.locator('.popover')).toHaveCount(0);
}

/** How every job ends: the saved file loads in the game and reopens the same, and undoing it all gives the start. */
export async function finishJob(page: Page, start: Uint8Array): Promise<MapDocument> {
  const saved = await savedBytes(page);
  const { map, warnings } = readMap(saved);
  expect(warnings).toEqual([]);
  expect((await loadsInDDNet(saved)).loaded).toBe(true);

  await stage(page).focus();
  const undo = page.getByRole('button', { name: 'Undo', exact: true });
  while (await undo.isEnabled()) await page.keyboard.press('Control+z');
  expect(Buffer.from(await exportedBytes(page)).equals(start)).toBe(true);

  await dropFiles(page, [{ name: 'Reopened.map', bytes: saved }]);
  await expect(page).toHaveTitle(/^Reopened/);
  expect(Buffer.from(await exportedBytes(page)).equals(saved)).toBe(true);
  expect(contentOf(readMap(writeMap(map, { reuse: false })).map)).toEqual(contentOf(map));
  return map;
}
