import type { Page } from '@playwright/test';
import { median, type Figure, type Measurement } from '../figure.ts';
import { DM1, corpusMap } from '../maps.ts';
import { openAtRest, watchBusyMs } from '../probes.ts';
import { STROKE, prepareStroke } from '../stroke.ts';

const TIMED_STROKES = 5;

/** The time that the page's handlers take over the pointer events of `act`. */
async function handlerMs(page: Page, act: () => Promise<void>): Promise<number> {
  const watch = await page.evaluateHandle(() => {
    const [timesMs, stop] = [[] as number[], new AbortController()];
    let startMs = 0;
    for (const type of ['pointerdown', 'pointermove', 'pointerup']) {
      addEventListener(type, () => (startMs = performance.now()), { capture: true, signal: stop.signal });
      addEventListener(type, () => timesMs.push(performance.now() - startMs), { signal: stop.signal });
    }
    return { timesMs, stop };
  });
  await act();
  const timesMs = await watch.evaluate((watching) => (watching.stop.abort(), watching.timesMs));
  if (timesMs.length < STROKE.length) throw new Error('Pointer events went unwatched.');
  return timesMs.reduce((sum, timeMs) => sum + timeMs);
}

const strokeOn =
  (name: string, path: () => string): Measurement =>
  (bench) =>
    bench.inFreshPage(async (page) => {
      await openAtRest(page, path());
      const paint = await prepareStroke(page);
      const busyMs = await watchBusyMs(page);
      const [busyBeforeMs, startMs] = [await busyMs(), performance.now()];
      await paint(0);
      const first = {
        [`${name} drawn`]: performance.now() - startMs,
        [`${name} busy`]: (await busyMs()) - busyBeforeMs,
      };
      const handledMs: number[] = [];
      for (let row = 1; row <= TIMED_STROKES; row++) handledMs.push(await handlerMs(page, () => paint(-row)));
      return { ...first, [`${name} handlers`]: median(handledMs) };
    });

export default {
  needsCorpus: true,
  measurements: [strokeOn('dm1', () => DM1), strokeOn('BlmapChill', () => corpusMap('BlmapChill_v0103'))],
  rows: [
    {
      label: 'BlmapChill: stroke, until drawn',
      unit: 'ms',
      value: 'BlmapChill drawn',
      baseline: 'dm1 drawn',
    },
    {
      label: 'BlmapChill: stroke, main thread',
      unit: 'ms',
      value: 'BlmapChill busy',
      baseline: 'dm1 busy',
    },
    // Frames and panels cost the same on any map and outweigh the edit, so only this row can show one that grows.
    {
      label: 'BlmapChill: stroke, input handlers',
      unit: 'ms',
      value: 'BlmapChill handlers',
      baseline: 'dm1 handlers',
      atMost: 2,
    },
  ],
} satisfies Figure;
