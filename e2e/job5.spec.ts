import { readFile } from 'node:fs/promises';
import { addImage, setLayerImage } from '../src/edit/images.ts';
import { getTile, setTile } from '../src/edit/tileAccess.ts';
import { transact } from '../src/edit/transaction.ts';
import { readMap, writeMap } from '../src/mapfile/index.ts';
import { gameGroup, physicsGrid } from '../src/model/document.ts';
import { newMap, newTileLayer } from '../src/model/newRecords.ts';
import { emptyGrid, sameGrid } from '../src/model/tileGrid.ts';
import { checkMap } from '../src/review/checks/index.ts';
import { stockMapPath } from '../src/testing/corpus.ts';
import { withLayer } from '../src/testing/mapEdits.ts';
import { chooseMenu, lookAt, pickByName, stage } from './support/editor.ts';
import { chooseFiles, openMap, savedBytes } from './support/files.ts';
import { currentMap, finishJob, press } from './support/jobs.ts';
import { countActions } from './support/actionCount.ts';
import { expect, test } from './support/test.ts';

function faultyMap() {
  const [empty, art] = [newMap(), newTileLayer('design')];
  return transact(withLayer(empty, gameGroup(empty).id, art, emptyGrid('design', 50, 50)), (edit) => {
    const external = (name) =>
      addImage(edit, { name, width: 1024, height: 1024, format: 'rgba', external: true, pixels: null });
    setLayerImage(edit, art.id, external('grass_main'));
    external('moon');
    external('my_tiles');
    edit.put('envelopes', {
      id: 'envelope:spare',
      name: 'spare',
      channels: 4,
      synchronized: false,
      points: [],
    });
    edit.updateHeader({
      envelopeIds: ['envelope:spare'],
      info: { author: 'A', version: '', credits: '', license: 'CC0' },
    });
    for (let x = 10; x < 30; x++) setTile(edit, 'game', x, 30, { id: 9 });
    for (let x = 10; x < 29; x++) setTile(edit, [1, 0], x, 30, { id: 1 });
    setTile(edit, 'game', 3, 3, { id: 192 });
    setTile(edit, 'game', 40, 8, { id: 180 });
    setTile(edit, 'tele', 20, 20, { id: 26, number: 1 });
    setTile(edit, 'speedup', 8, 40, { id: 29 });
  });
}

test("job 5: a tester's pass", { tag: '@long' }, async ({ page, context }) => {
  const actions = await countActions(context);
  const start = writeMap(faultyMap());
  await openMap(page, start);
  await page.keyboard.press('p');
  expect(Buffer.from(await savedBytes(page)).equals(start)).toBe(true);
  await page.getByRole('navigation', { name: 'Drawer' }).getByRole('button', { name: 'Problems' }).click();
  const findings = page.getByRole('group', { name: 'Findings' });
  const row = (text) => findings.getByRole('listitem').filter({ hasText: text });
  const visit = (text) => row(text).getByRole('button').first().click();
  await expect(findings.getByRole('listitem')).toHaveCount(7);
  await press(page, 'Unused envelope');
  await expect(findings.getByRole('listitem')).toHaveCount(8);
  await expect(page.locator('.minimap .problem-dot')).toHaveCount(4);

  for (const [text, place] of [
    ['force 0', '8, 40'],
    ['Id 180', '40, 8'],
    ['no design tile', '29, 30'],
    ['has no exit', '20, 20'],
  ]) {
    await visit(text);
    await stage(page).hover();
    await expect(page.getByTestId('cell-status')).toContainText(place);
  }
  await pickByName(page, 'Teleport exit');
  const map = await lookAt(page, [26, 26], 1.5);
  await map.click([24, 24]);
  await expect(row('has no exit')).toHaveCount(0);
  await visit('no design tile');
  await stage(page).focus();
  await page.keyboard.press('e');
  await (await lookAt(page, [26, 28])).click([29, 30]);
  for (const text of ['force 0', 'Id 180']) {
    await row(text).getByRole('button', { name: 'Erase' }).click();
    await expect(row(text)).toHaveCount(0);
  }
  for (const [text, name] of [
    ['is external', 'my_tiles'],
    ['"moon"', 'moon'],
  ]) {
    await visit(text);
    await expect(
      page.getByRole('listbox', { name: 'Images' }).getByRole('option', { selected: true }),
    ).toContainText(name);
  }
  await press(page, 'Fix all');
  await row('"spare"').getByRole('button', { name: 'Remove' }).click();
  await expect(findings).toContainText('No problems found');

  const fixed = await currentMap(page);
  await chooseFiles(page, stockMapPath('maps/dm1.map'), () => page.keyboard.press('ControlOrMeta+Shift+A'));
  await expect(page.getByText('Appended dm1.map')).toBeVisible();
  await chooseMenu(page, 'Map', 'Remove unused assets');
  // A script cannot answer the system's own save dialog.
  await page.evaluate(() => void Object.assign(window, { showSaveFilePicker: undefined }));
  await chooseMenu(page, 'File', 'Save a copy');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download')]);
  expect(download.suggestedFilename()).toBe('test copy.map');
  const copy = readMap(new Uint8Array(await readFile(await download.path()))).map;
  expect(checkMap(copy).filter(({ level, rule }) => level === 'error' || rule === 'unused-asset')).toEqual(
    [],
  );
  expect([...copy.images.values()].filter(({ name }) => name.startsWith('grass_main'))).toHaveLength(1);
  expect([getTile(copy, 'tele', 24, 24), getTile(copy, 'game', 29, 30).id]).toEqual([
    { id: 27, number: 1 },
    0,
  ]);
  for (const kind of ['game', 'tele', 'speedup'])
    expect(sameGrid(physicsGrid(copy, kind), physicsGrid(fixed, kind))).toBe(true);
  expect(await actions()).toBe(25);
  await finishJob(page, start);
});
