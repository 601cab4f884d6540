import type { Figure, Measurement } from '../../../bench/figure.ts';
import { changedDm1, openingStallMs, stallRow, stallWithAftermathMs } from '../../../bench/panels.ts';
import { openAtRest } from '../../../bench/probes.ts';
import { peakGrowthMB } from '../../../bench/residentMemory.ts';
import { TUNE_PARAMETERS } from '../../../../src/model/settings/index.ts';

const COUNTS = [1000, 10_000];

const lineAt = (at: number): string =>
  `tune_zone ${1 + (at % 255)} ${TUNE_PARAMETERS[Math.floor(at / 255)].name} ${at % 7}`;

const measure =
  (count: number): Measurement =>
  (bench) =>
    bench.inFreshPage(async (page) => {
      const settings = Array.from({ length: count }, (_, at) => lineAt(at));
      await openAtRest(
        page,
        changedDm1(bench, 'Settings', (map) => ({ ...map, header: { ...map.header, settings } })),
      );
      let opening = 0;
      const memory = await peakGrowthMB(page, async () => {
        opening = await openingStallMs(page, 'map.settings', '.setting-text');
      });
      await page.locator('.setting-text').first().click();
      await page.waitForTimeout(500);
      const typing = await stallWithAftermathMs(page, () => page.keyboard.type('.25', { delay: 100 }));
      const editing = await stallWithAftermathMs(page, () => page.keyboard.press('Enter'));
      return {
        [`${count} settings opening`]: opening,
        [`${count} settings memory`]: memory,
        [`${count} settings typing`]: typing,
        [`${count} settings editing`]: editing,
      };
    });

export default {
  measurements: COUNTS.map(measure),
  rows: COUNTS.flatMap((count) => {
    const subject = `${count.toLocaleString('en')} server settings`;
    return [
      stallRow(`${subject}, opened`, `${count} settings opening`, 'command'),
      { label: `${subject}, opened: memory`, unit: 'MB', value: `${count} settings memory`, atMost: 50 },
      stallRow(`${subject}, a key in a line`, `${count} settings typing`, 'input'),
      stallRow(`${subject}, a line changed`, `${count} settings editing`, 'command'),
    ];
  }),
} satisfies Figure;
