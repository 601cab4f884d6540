import { writeMap } from '../../../src/mapfile/index.ts';
import { shortRaceMap } from '../../../src/testing/shortRace.ts';
import { run } from '../../accessibility/steps.ts';
import { lookAt, typeInto } from '../../support/editor.ts';
import { openMap } from '../../support/files.ts';
import { expect } from '../../support/test.ts';
import { test } from '../rooms/host.ts';

test.use({ reducedMotion: 'reduce' });

test(
  'notes go into a room, where a commenter replies and pins move with rows',
  { tag: '@long' },
  async ({ page, host, visit }) => {
    await host.start();
    await page.goto(host.url);
    await openMap(page, writeMap(shortRaceMap()), 'race.map');
    await lookAt(page, [16, 10]);
    await run(page, 'notes.pinHere');
    await page.getByRole('textbox', { name: 'Text of the note' }).fill('Made alone');
    await page.keyboard.press('Enter');
    const urls = await page.evaluate(() => window.teesmith.share());
    const guest = await visit(urls.commentUrl);
    await typeInto(guest, 'Your name', 'Bo');
    await run(guest, 'notes.next');
    const note = (shown, number = 1) => shown.getByRole('region', { name: `Note ${number}` });
    await expect(note(guest)).toContainText('at 16, 10');
    await guest.getByRole('textbox', { name: 'Text of the reply' }).fill('From Bo');
    await guest.keyboard.press('Enter');
    await expect(note(page)).toContainText('From Bo');
    await run(page, 'tool.select');
    await (
      await lookAt(page, [16, 8])
    ).drag([
      [12, 5],
      [13, 7],
    ]);
    await run(page, 'map.insertRows');
    await expect(note(guest)).toContainText('at 16, 13');
    await expect(note(page)).toContainText('at 16, 13');
    await run(guest, 'notes.pin');
    await (
      await lookAt(guest, [16, 10])
    ).drag([
      [20, 11],
      [22, 12],
    ]);
    await guest.keyboard.type('By Bo');
    await guest.keyboard.press('Enter');
    await run(page, 'edit.undo');
    await expect(note(page)).toContainText('at 16, 10');
    await expect(note(guest, 2)).toContainText('at 20, 8');
    await guest.close();
    await page.reload();
    await page.getByRole('img', { name: '2 open' }).waitFor();
    const viewer = await visit(urls.viewUrl);
    await typeInto(viewer, 'Your name', 'Vi');
    await run(viewer, 'notes.next');
    await expect(note(viewer)).toContainText('for viewing');
  },
);
