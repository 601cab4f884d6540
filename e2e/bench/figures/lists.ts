import type { Page } from '@playwright/test';
import { newMap, writeMap, type MapDocument } from '../../../src/index.ts';
import { transact } from '../../../src/edit/transaction.ts';
import { setTile } from '../../../src/edit/tileAccess.ts';
import { walkingRun } from '../../../src/testing/shortRace.ts';
import { pickFile } from '../../accessibility/steps.ts';
import { dropFiles } from '../../support/files.ts';
import type { Figure, Measurement } from '../figure.ts';
import { DM1 } from '../maps.ts';
import { changedDm1, openingStallMs, runCommand, stallRow, stallWithAftermathMs } from '../panels.ts';
import { openAtRest, settle } from '../probes.ts';

const times = <Item>(count: number, make: (at: number) => Item): Item[] =>
  Array.from({ length: count }, (_, at) => make(at));
const jsonFile = (name: string, value: unknown) => ({ name, bytes: Buffer.from(JSON.stringify(value)) });

/** A thousand unknown settings, 500 more envelopes than dm1 has, and every number of teles, checkpoints and switches. */
function crowded(map: MapDocument): MapDocument {
  const envelopes = times(500, (at) => ({
    id: `envelope:${1000 + at}` as const,
    name: `Extra ${at}`,
    channels: 1,
    synchronized: true,
    points: [],
  }));
  const header = {
    ...map.header,
    settings: times(1000, (at) => `unheard_of_${at}`),
    envelopeIds: [...map.header.envelopeIds, ...envelopes.map(({ id }) => id)],
  };
  const all = new Map([...map.envelopes, ...envelopes.map((envelope) => [envelope.id, envelope] as const)]);
  return transact({ ...map, header, envelopes: all }, (edit) => {
    for (let number = 1; number < 256; number++) {
      const [x, y] = [number % 50, 3 * Math.floor(number / 50)];
      setTile(edit, 'tele', x, y, { id: 26, number });
      setTile(edit, 'tele', x, y + 1, { id: 29, number });
      setTile(edit, 'switch', x, y, { id: 24, number });
    }
  });
}

/** From a closed drawer, so that the time is not that of taking another list away. */
async function reopeningStallMs(page: Page, panel: string, selector: string): Promise<number> {
  if ((await page.locator(selector).count()) > 0) await runCommand(page, `panel.${panel}`);
  await settle(page);
  return openingStallMs(page, `panel.${panel}`, selector);
}

const measure: Measurement = (bench) =>
  bench.inFreshPage(async (page) => {
    await openAtRest(page, changedDm1(bench, 'Crowded', crowded));
    const wiring = await reopeningStallMs(page, 'wiring', '.wiring-row');
    const envelopes = await reopeningStallMs(page, 'envelopes', '.envelope-list .asset-row');
    await reopeningStallMs(page, 'problems', '.finding');
    const showAll = page
      .locator('.problem-group', { hasText: 'unheard_of' })
      .locator('button', { hasText: 'Show all' });
    await showAll.hover();
    const problems = await stallWithAftermathMs(page, () => showAll.click());

    await pickFile(page, 'compare.file', DM1);
    await page.locator('.compare-change').first().waitFor();
    const compare = await reopeningStallMs(page, 'compare', '.compare-change');
    await runCommand(page, 'compare.stop');

    const note = (at: number) => ({
      id: `note-${at}`,
      author: 'Kim',
      timeMs: 1_790_000_000_000 + at,
      text: `Note ${at}`,
      area: { x: at % 50, y: Math.floor(at / 50), width: 1, height: 1 },
      isDone: false,
      statusMs: 0,
      replies: [],
    });
    await dropFiles(page, [
      jsonFile('a.notes.json', { format: 'teesmith-notes', version: 1, notes: times(1000, note) }),
    ]);
    await page.locator('[aria-label="1000 open"]').waitFor();
    const notes = await reopeningStallMs(page, 'notes', '.note-row');
    await runCommand(page, 'panel.notes');

    await page.evaluate(() => {
      for (let step = 0; step < 1000; step++) window.teesmith.setTile('game', 1, 1, { id: 2 + (step % 2) });
    });
    const history = await reopeningStallMs(page, 'history', '.history-step');

    await dropFiles(
      page,
      times(50, (at) => jsonFile(`Walk ${at}.json`, walkingRun())),
    );
    await page.locator('.run[aria-setsize="50"]').first().waitFor();
    const runs = await reopeningStallMs(page, 'runs', '.run');

    const part = Buffer.from(
      writeMap(transact(newMap(4, 4), (edit) => setTile(edit, 'game', 1, 1, { id: 1 }))),
    );
    await pickFile(
      page,
      'parts.import',
      times(60, (at) => ({ name: `Part ${at}.map`, mimeType: 'application/octet-stream', buffer: part })),
    );
    await page.locator('.part-card[aria-setsize="60"]').first().waitFor({ timeout: 120_000 });
    await page.getByRole('tab', { name: 'Layers' }).click();
    await settle(page);
    const parts = await openingStallMs(page, 'parts.show', '.part-card');
    return { wiring, envelopes, problems, compare, notes, history, runs, parts };
  });

export default {
  measurements: [measure],
  rows: [
    stallRow('Wiring with 765 numbers, opened', 'wiring', 'command'),
    stallRow('A list of 500 envelopes, opened', 'envelopes', 'command'),
    stallRow('1,000 problems, all shown', 'problems', 'command'),
    stallRow('Compare with 500 changes, opened', 'compare', 'command'),
    stallRow('1,000 notes, opened', 'notes', 'command'),
    stallRow('A history of 1,000 steps, opened', 'history', 'command'),
    stallRow('50 runs, opened', 'runs', 'command'),
    stallRow('A library of 60 parts, opened', 'parts', 'command'),
  ],
} satisfies Figure;
