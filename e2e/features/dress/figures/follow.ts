import type { Page } from '@playwright/test';
import { median, type Figure, type Measurement } from '../../../bench/figure.ts';
import { TUTORIAL, corpusMap } from '../../../bench/maps.ts';
import { openAtRest, settle, watchBusyMs } from '../../../bench/probes.ts';
import { prepareStroke } from '../../../bench/stroke.ts';

const TIMED_STROKES = 3;

/** From the command until the inspector says that the style is ready. */
function timeLearning(page: Page): Promise<number> {
  return page.evaluate(async () => {
    const startMs = performance.now();
    await window.teesmith.run('dress.follow');
    const section = document.querySelector('[aria-label=Dressing]')!;
    while (!section.textContent.includes('In the style of'))
      await new Promise((resolve) => setTimeout(resolve, 4));
    return performance.now() - startMs;
  });
}

const following =
  (name: string, pathOf: () => string): Measurement =>
  (bench) =>
    bench.inFreshPage(async (page) => {
      const { openMs } = await openAtRest(page, pathOf());
      const paint = await prepareStroke(page);
      const busyMs = await watchBusyMs(page);
      // The same cells each time, with the map put back.
      const strokeMs = async (): Promise<number> => {
        const timesMs: number[] = [];
        for (let row = 0; row < TIMED_STROKES; row++) {
          const beforeMs = await busyMs();
          await paint(-2 * row);
          timesMs.push((await busyMs()) - beforeMs);
        }
        for (let row = 0; row < TIMED_STROKES; row++)
          await page.evaluate(() => window.teesmith.run('edit.undo'));
        await settle(page);
        return median(timesMs);
      };
      const plainMs = await strokeMs();
      const learningMs = await timeLearning(page);
      return {
        [`${name} opened`]: openMs,
        [`${name} learnt`]: learningMs,
        [`${name} plain stroke`]: plainMs,
        [`${name} followed stroke`]: await strokeMs(),
      };
    });

const MAPS = { Tutorial: () => TUTORIAL, 'Kobra 4': () => corpusMap('Kobra 4') };

export default {
  needsCorpus: true,
  measurements: Object.entries(MAPS).map(([name, pathOf]) => following(name, pathOf)),
  rows: Object.keys(MAPS).flatMap((name) => [
    {
      label: `${name}: learning its style`,
      unit: 'ms',
      value: `${name} learnt`,
      baseline: `${name} opened`,
      atMost: 2,
    },
    {
      label: `${name}: stroke with design following, main thread`,
      unit: 'ms',
      value: `${name} followed stroke`,
      baseline: `${name} plain stroke`,
      atMost: 2,
    },
  ]),
} satisfies Figure;
