import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import type { Figure, Measurement } from '../../../bench/figure.ts';
import { openingStallMs, runCommand, stallRow, stallWithAftermathMs } from '../../../bench/panels.ts';
import { openAtRest, settle } from '../../../bench/probes.ts';
import { tenfoldMap } from '../../../bench/tenfold.ts';
import { dropFiles } from '../../../support/files.ts';

/** The image of the map's fullest layer. */
const IMAGE = 'grass_main_grey';
const MANY_RULES = `[Many]\n${Array.from(
  { length: 20_000 },
  (_, at) => `Index ${1 + (at % 255)}\nPos ${(at % 3) - 1} 1 INDEX ${at % 251}\n`,
).join('')}`;
/** Longer than the editor waits before it makes a preview. */
const TYPING_PAUSE_MS = 600;

async function useRules(page: Page, text: string, section: string): Promise<void> {
  await dropFiles(page, [{ name: `${IMAGE}.rules`, bytes: Buffer.from(text) }]);
  await page.getByRole('region', { name: 'Automapper' }).filter({ hasText: section }).waitFor();
  await settle(page);
}

async function typingStallMs(page: Page): Promise<number> {
  await page.locator('.cm-content').click();
  await page.keyboard.press('ControlOrMeta+Home');
  await page.keyboard.press('End');
  await page.waitForTimeout(TYPING_PAUSE_MS);
  return stallWithAftermathMs(page, () => page.keyboard.type('\n# a', { delay: TYPING_PAUSE_MS }));
}

const measure: Measurement = (bench) =>
  bench.inFreshPage(async (page) => {
    await openAtRest(page, tenfoldMap(bench));
    await page.getByRole('row').filter({ hasText: IMAGE }).last().click();
    await useRules(page, readFileSync('public/art/editor/automap/grass_main.rules', 'utf8'), 'Default');
    let passMs = 0;
    const pass = await stallWithAftermathMs(page, async () => {
      const startMs = performance.now();
      await runCommand(page, 'layer.automap');
      passMs = performance.now() - startMs;
    });
    await openingStallMs(page, 'panel.rules', '.cm-content');
    const typing = await typingStallMs(page);
    await useRules(page, MANY_RULES, 'Many');
    let manyMs = 0;
    const manyPass = await stallWithAftermathMs(page, async () => {
      const startMs = performance.now();
      await runCommand(page, 'layer.automap');
      manyMs = performance.now() - startMs;
    });
    return {
      'automap stall': pass,
      'automap time': passMs,
      'rules typing': typing,
      'many rules stall': manyPass,
      'many rules time': manyMs,
      'many rules typing': await typingStallMs(page),
    };
  });

export default {
  measurements: [measure],
  rows: [
    stallRow('Tenfold map, a layer automapped', 'automap stall', 'command'),
    { label: 'The same: until done', unit: 'ms', value: 'automap time' },
    stallRow('Tenfold map, a key in the rules editor', 'rules typing', 'input'),
    stallRow('20,000 rules, that layer automapped', 'many rules stall', 'command'),
    { label: 'The same: until done', unit: 'ms', value: 'many rules time' },
    stallRow('20,000 rules, a key in the rules editor', 'many rules typing', 'input'),
  ],
} satisfies Figure;
