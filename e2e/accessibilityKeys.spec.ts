import type { Locator, Page } from '@playwright/test';
import { PNG } from 'pngjs';
import { MENUS } from '../src/editor/commands/command.ts';
import { openBusyMap, run } from './accessibility/steps.ts';
import { stage } from './support/editor.ts';
import { expect, test } from './support/test.ts';

test.use({ reducedMotion: 'reduce' });
test.beforeEach(({ page }) => openBusyMap(page));

const keysOf = (items: Locator) =>
  items.evaluateAll((all: HTMLElement[]) => all.map(({ dataset }) => dataset.key));
const menuTitle = (page: Page, name: string) => page.locator(`[data-menu=${name}]`);

test('keys alone reach every command, in a menu or the palette', async ({ page }) => {
  const reached = new Set<string | undefined>();
  const listed = async () => (await keysOf(page.getByRole('menuitem'))).forEach((id) => reached.add(id));
  await menuTitle(page, MENUS[0]).focus();
  for (const name of MENUS) {
    await expect(menuTitle(page, name)).toBeFocused();
    await page.keyboard.press('Enter');
    await page.getByRole('menu', { name }).waitFor();
    await listed();
    for (const submenu of await page.locator('[role=menuitem][aria-haspopup]').all()) {
      while ((await submenu.getAttribute('data-focused')) === null) await page.keyboard.press('ArrowDown');
      await page.keyboard.press('ArrowRight');
      await expect(page.getByRole('menu')).toHaveCount(2);
      await listed();
      await page.keyboard.press('ArrowLeft');
      await expect(submenu).toBeFocused();
    }
    await page.keyboard.press('Escape');
    await expect(menuTitle(page, name)).toBeFocused();
    await page.keyboard.press('Tab');
  }

  await page.keyboard.press('Control+p');
  const palette = page.getByRole('dialog', { name: 'Command palette' });
  const commands = await page.evaluate(() => window.teesmith.commands());
  for (const { id, title } of commands) {
    if (reached.has(id)) continue;
    await palette.getByRole('combobox').fill(title.split(' ')[0]);
    await palette.locator(`[data-key="${id}"]`).waitFor();
    (await keysOf(palette.getByRole('option'))).forEach((found) => reached.add(found));
  }
  expect(commands.map(({ id }) => id).filter((id) => !reached.has(id))).toEqual([]);
});

/** The regions that the focus passes through until it leaves the page. */
async function regionsPassed(page: Page, key: string): Promise<string[]> {
  const regions: string[] = [];
  for (let presses = 0; presses < 200; presses++) {
    const region = await page.evaluate(() =>
      document.activeElement
        ?.closest('.top-bar, .side, .tool-bar, .stage, .drawer-tabs, .drawer, .status-bar')
        ?.classList.item(0),
    );
    if (region && region !== regions.at(-1)) regions.push(region);
    if (regions.includes('top-bar') && regions.includes('status-bar')) break;
    await page.keyboard.press(key);
  }
  return regions;
}

test('Tab passes through every region and back, while the pointer rests on the map', async ({ page }) => {
  const REGIONS = ['top-bar', 'tool-bar', 'side', 'stage', 'drawer-tabs', 'drawer', 'side', 'status-bar'];
  // The graph has keys of its own, as has the rules editor on the way back.
  await run(page, 'envelope.add.position');
  await stage(page).hover();
  await menuTitle(page, 'File').focus();
  expect(await regionsPassed(page, 'Tab')).toEqual(REGIONS);

  await page.keyboard.press('Tab');
  const grid = page.getByRole('button', { name: 'Grid', exact: true });
  await expect(grid).toBeFocused();
  await page.keyboard.press('Space');
  await expect(grid).toHaveAttribute('aria-pressed', 'true');

  await page
    .getByRole('row')
    .filter({ hasText: 'grass_main' })
    .last()
    .click({ position: { x: 60, y: 12 } });
  await run(page, 'panel.rules');
  await page.getByRole('textbox', { name: 'Rules text' }).waitFor();
  await grid.focus();
  expect(await regionsPassed(page, 'Shift+Tab')).toEqual(REGIONS.toReversed());
});

test('no picture covers a focus ring, and a click on the map draws none', async ({ page }) => {
  await run(page, 'envelope.add.position');
  const edgeOf = async (target: Locator) => {
    const { x, y, height } = (await target.boundingBox())!;
    const clip = { x: x - 4, y: y + height / 2, width: 8, height: 1 };
    const { data } = PNG.sync.read(await page.screenshot({ clip }));
    return Array.from({ length: 8 }, (_, at) => data.toString('hex', at * 4, at * 4 + 3));
  };
  for (const [name, ring] of [
    ['Map', '6cb2ff'],
    ['Tileset', '1659b5'],
    ['Envelope graph', '1659b5'],
  ]) {
    const target = page.getByRole('application', { name, exact: true });
    await target.press('Shift+Tab');
    expect(await edgeOf(target), name).not.toContain(ring);
    await page.keyboard.press('Tab');
    await expect(target).toBeFocused();
    expect(await edgeOf(target), name).toContain(ring);
  }
  await stage(page).click({ button: 'middle' });
  await page.keyboard.press('b');
  expect(await edgeOf(stage(page))).not.toContain('6cb2ff');
});

test('a dialog holds the focus, and gives it back', async ({ page }) => {
  const dialog = page.getByRole('dialog', { name: 'Map info' });
  const closeIt = async () => {
    await expect(dialog.getByRole('textbox', { name: 'Author' })).toBeFocused();
    await page.keyboard.press('Escape');
    await expect(dialog).toBeHidden();
  };
  await menuTitle(page, 'Map').press('Enter');
  await page.getByRole('menuitem', { name: 'Map info' }).press('Enter');
  await closeIt();
  await expect(menuTitle(page, 'Map')).toBeFocused();

  await stage(page).press('Control+p');
  await page.keyboard.type('map info');
  await expect(page.getByRole('option', { name: 'Map info' })).toHaveAttribute('data-focused');
  await page.keyboard.press('Enter');
  for (let stops = 0; stops < 7; stops++) {
    await page.keyboard.press('Tab');
    await expect(dialog.locator(':focus')).toHaveCount(1);
  }
  await closeIt();
  await expect(stage(page)).toBeFocused();

  const tree = page.getByRole('treegrid');
  await tree.press('Home');
  for (const [key, name] of [
    ['Escape', 'Group 0'],
    ['Enter', 'Sky'],
  ]) {
    await page.keyboard.press('F2');
    await page.getByRole('dialog').getByRole('textbox').fill('Sky');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Shift+Tab');
    await page.keyboard.press(key);
    await expect(tree).toBeFocused();
    await expect(page.getByRole('row').first()).toHaveAccessibleName(new RegExp(name));
  }

  await page.keyboard.press('?');
  await page.getByRole('button', { name: 'Remove F10' }).press('Enter');
  await expect(page.getByRole('dialog'), 'the focused button has gone').toBeFocused();
  await page.keyboard.press('Escape');
  await expect(tree).toBeFocused();

  await tree.press('Shift+F10');
  await page.getByRole('menu', { name: 'Layer or group' }).waitFor();
  await page.keyboard.press('Escape');
  await expect(tree).toBeFocused();
});

test('a finding about a setting leads into its line, and the focus stays in the list', async ({ page }) => {
  await run(page, 'panel.problems');
  await page.getByRole('button', { name: /^Setting 2:/ }).press('Enter');
  const line = page.getByRole('combobox', { name: 'Setting 2' });
  await expect(line).toBeFocused();
  await expect(line).toHaveValue('sv_taem 2');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'sv_taem 2' })).toBeFocused();
});
