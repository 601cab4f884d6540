import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { themeLayerIds } from '../src/edit/dress/themes/index.ts';
import { checkMap, getTile, readMap, setTile, simulate, themeOf, transact } from '../src/index.ts';
import { gridOf } from '../src/model/document.ts';
import { idAt } from '../src/model/tileGrid.ts';
import { RaceState } from '../src/physics/index.ts';
import { loadsInDDNet } from '../src/testing/gameServers.ts';
import { test } from './features/rooms/host.ts';
import { lookAt, typeInto, type Tile } from './support/editor.ts';
import type { Side, Tag } from './support/illustrations.ts';
import { expect } from './support/test.ts';
import { Tutorial, writesDocs } from './support/tutorial.ts';

test.use({ reducedMotion: 'reduce', colorScheme: 'dark', deviceScaleFactor: writesDocs ? 1.5 : 1 });

const DOOR_COLUMN = 47;

/** The reader zooms and pans as they like. These frame the pictures. */
const lookAtMap = (page: Page) => lookAt(page, [50, 22], 2.6);
const lookAtCourse = (page: Page) => lookAt(page, [36, 18], 1.6);
const lookAtRoom = (page: Page) => lookAt(page, [32.5, 15.5], 1.2);

type Pointer = Awaited<ReturnType<typeof lookAt>>;

/** Tags name their tile as the page does, unless they have words of their own. */
const tagsAt = (pointer: Pointer, ...tags: [x: number, y: number, side: Side, text?: string][]): Tag[] =>
  tags.map(([x, y, side, text = `${x}, ${y}`]) => ({ text, side, at: pointer.at([x, y]) }));

const game = (page: Page) => page.getByRole('group', { name: 'Game', exact: true });
const lastRun = (page: Page) => page.evaluate(() => window.teesmith.lastRun());
const gameTileAt = (page: Page, tile: Tile) =>
  page.evaluate(([x, y]) => window.teesmith.getTile('game', x, y).id, tile);

test('the tutorial leads from a template to a played, checked, shared and saved race', async ({
  page,
  host,
  visit,
}) => {
  const tutorial = new Tutorial(page);
  await host.start();
  await page.goto(host.url);

  await tutorial.step('1. Begin with a template', async () => {
    await tutorial.click('Race');
    await page.getByRole('group', { name: 'Brush slots' }).waitFor();
    const tags = tagsAt(
      await lookAtMap(page),
      [11, 25, 'below', 'Spawn'],
      [22, 16, 'above', 'Start'],
      [34, 27, 'below', 'Freeze'],
      [59, 30, 'below', 'Teleporter'],
      [79, 19, 'above', 'Finish'],
    );
    await tutorial.picture('template', { shows: 'window', tags });
    // The minimap would cover much of the closer pictures.
    await page.keyboard.press('Shift+M');
  });

  await tutorial.step('2. Dig a room and build a bridge', async () => {
    await expect(page.getByRole('checkbox', { name: tutorial.label('Design follows') })).toBeChecked();
    const pointer = await lookAtCourse(page);
    await tutorial.press('E');
    await pointer.drag([tutorial.tile(13, 4), tutorial.tile(32, 10)], tutorial.key('Shift'));
    const search = page.getByRole('searchbox', { name: tutorial.label('Find a tile') });
    await search.fill(tutorial.code('hookable'));
    await tutorial.press('Enter');
    await pointer.drag([tutorial.tile(56, 28), tutorial.tile(62, 28)]);
    await tutorial.picture('painting', {
      shows: 'map and inspector',
      rings: [search],
      tags: tagsAt(pointer, [13, 4, 'above'], [32, 10, 'right'], [56, 28, 'above'], [62, 28, 'above']),
    });
  });

  await tutorial.step('3. Add a door', async () => {
    const pointer = await lookAtRoom(page);
    await tutorial.choose('Tools › Doors and lines › Draw a door');
    await pointer.drag([tutorial.tile(DOOR_COLUMN, 13), tutorial.tile(DOOR_COLUMN, 25)]);
    await pointer.click(tutorial.tile(25, 10));
    await tutorial.click('Done');
    await pointer.hover([25, 10]);
    await tutorial.picture('door', {
      shows: 'middle of the map',
      tags: tagsAt(pointer, [DOOR_COLUMN, 13, 'above'], [DOOR_COLUMN, 25, 'below'], [25, 10, 'left']),
    });
  });

  await tutorial.step('4. Try the door', async () => {
    await (await lookAtRoom(page)).hover(tutorial.tile(41, 24));
    await tutorial.press('I');
    await expect(game(page)).toBeVisible();
    await page.keyboard.down(tutorial.key('D'));
    const walkedTicks = async () =>
      (await lastRun(page))?.tees[0].input.direction.filter(Boolean).length ?? 0;
    await expect.poll(walkedTicks, { intervals: [100] }).toBeGreaterThan(40);
    await page.keyboard.up('d');
    expect(Math.floor((await lastRun(page)).end[0].x / 32)).toBe(DOOR_COLUMN - 1);
    await tutorial.picture('playing', { shows: 'map' });
    await tutorial.press('Esc');
  });

  await tutorial.step('5. Add a teleporter', async () => {
    const pointer = await lookAtRoom(page);
    await tutorial.choose('Tools › Doors and lines › Draw a teleporter');
    await pointer.drag([tutorial.tile(27, 22), tutorial.tile(28, 25)]);
    await pointer.click(tutorial.tile(15, 9));
    await tutorial.click('Done');
    await pointer.hover([27, 23]);
    await tutorial.picture('teleporter', {
      shows: 'middle of the map',
      tags: tagsAt(pointer, [27, 22, 'left'], [28, 25, 'below'], [15, 9, 'above']),
    });
  });

  await tutorial.step('6. Choose a theme', async () => {
    await tutorial.click('Properties');
    await tutorial.click('Winter');
    await tutorial.press('Shift+G');
    await lookAtCourse(page);
    await page.getByRole('heading', { name: 'Theme' }).hover();
    await tutorial.picture('theme', {
      shows: 'map and inspector',
      rings: [page.getByRole('button', { name: 'Winter', exact: true })],
    });
  });

  await tutorial.step('7. Run the race', async () => {
    await tutorial.click('Play');
    await expect(game(page)).toBeVisible();
    await page.keyboard.down(tutorial.key('D'));
    await game(page).locator('[role=timer][data-race=finished]').waitFor();
    await page.keyboard.up('d');
    await tutorial.press('Esc');
  });
  const race = await lastRun(page);

  await tutorial.step('8. Check the map', async () => {
    await tutorial.click('Problems');
    await expect(page.getByText('No problems found.')).toBeVisible();
    await tutorial.click('Problems');
    await tutorial.choose('Tools › Routes › Can the map be finished?');
    await expect(page.getByRole('button', { name: tutorial.label('Watch') })).toBeVisible({
      timeout: 60_000,
    });
    await lookAt(page, [48.5, 18], 2.4);
    await tutorial.picture('route', { shows: 'map' });
    await page.getByRole('button', { name: 'Close the route search' }).click();
  });

  await tutorial.step('9. Share it', async () => {
    await tutorial.click('Share');
    await page.getByRole('textbox', { name: tutorial.label('Your name') }).fill('Mapper');
    await tutorial.click('Start sharing');
    const link = await page.getByRole('textbox', { name: tutorial.label('Edit link') }).inputValue();
    await tutorial.click('Done');

    const guest = await visit(link);
    await typeInto(guest, 'Your name', 'Guest');
    const pointer = await lookAt(guest, [16, 19]);
    await guest.getByRole('searchbox', { name: 'Find a tile' }).fill('hookable');
    await guest.keyboard.press('Enter');
    await pointer.drag([tutorial.tile(9, 19), tutorial.tile(14, 19)]);
    await expect.poll(() => gameTileAt(page, [14, 19])).toBe(1);
    const tags = tagsAt(await lookAt(page, [23, 15.5], 1.15), [9, 19, 'above'], [14, 19, 'above']);
    await tutorial.picture('sharing', { shows: 'middle of the map', tags });
  });

  let bytes: Uint8Array;
  await tutorial.step('10. Save it', async () => {
    const [download] = await Promise.all([page.waitForEvent('download'), tutorial.click('Save')]);
    expect(download.suggestedFilename()).toBe(tutorial.code('Untitled.map'));
    bytes = new Uint8Array(readFileSync(await download.path()));
  });
  expect(tutorial.stepsLeft).toEqual([]);

  const { map, warnings } = readMap(bytes);
  expect([warnings, checkMap(map), themeOf(map)]).toEqual([[], [], 'winter']);
  expect(getTile(map, 'tele', 27, 25)).toMatchObject({ id: 10, number: 2 });
  expect(getTile(map, 'tele', 15, 9)).toMatchObject({ id: 27, number: 2 });
  expect(getTile(map, 'switch', DOOR_COLUMN, 13)).toMatchObject({ id: 240, number: 1 });
  expect(getTile(map, 'switch', 25, 10)).toMatchObject({ id: 25, number: 1 });
  const drawnAt = (x: number, y: number) =>
    themeLayerIds(map).flatMap((id) => (idAt(gridOf(map, id), x, y) ? map.layers.get(id).name : []));
  expect(drawnAt(20, 5), 'the room').toEqual([]);
  expect(drawnAt(59, 28), 'the bridge').toContain('Hookable');
  expect(drawnAt(12, 19), 'the guest’s platform').toContain('Hookable');
  expect(drawnAt(27, 25)).toContain('Teleporter');
  expect(await loadsInDDNet(bytes)).toMatchObject({ loaded: true });

  // The race that was played needs both the teleporter's exit and the door's button.
  const finishes = (version: typeof map) =>
    simulate(version, race).tees[0].state.raceState.at(-1) === RaceState.finished;
  const without = (kind: 'tele' | 'switch', x: number, y: number) =>
    transact(map, (edit) => setTile(edit, kind, x, y, { id: 0 }));
  expect([map, without('tele', 15, 9), without('switch', 25, 10)].map(finishes)).toEqual([
    true,
    false,
    false,
  ]);

  if (!writesDocs) return;
  // The README's picture.
  await page.getByRole('button', { name: 'Grass', exact: true }).click();
  await tutorial.choose('Tools › Routes › Can the map be finished?');
  await page.getByRole('button', { name: 'Watch' }).waitFor({ timeout: 60_000 });
  await lookAt(page, [28, 17.5], 1.15);
  await tutorial.picture('editor', { shows: 'window' });
});
