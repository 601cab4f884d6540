import type { Page } from '@playwright/test';
import type { Figure, Measurement } from '../figure.ts';
import { TUTORIAL, corpusMap } from '../maps.ts';
import { openAtRest, togglePlayback } from '../probes.ts';

/** All animation-frame script, divided by the frames drawn. A mean, as the clock is too coarse for one frame. */
async function scriptMsPerFrame(page: Page): Promise<number> {
  await togglePlayback(page);
  return page.evaluate(async () => {
    const frames = async (): Promise<number> => (await window.teesmith.stats()).frames;
    const play = async (count: number): Promise<number> => {
      const [first, untilMs] = [await frames(), performance.now() + 30_000];
      while ((await frames()) < first + count) {
        if (performance.now() > untilMs) throw new Error('The opening view does not animate.');
        await new Promise((resume) => setTimeout(resume, 50));
      }
      return (await frames()) - first;
    };
    await play(5);
    window.frameLog.length = 0;
    const drawn = await play(20);
    return window.frameLog.reduce((sum, { scriptMs }) => sum + scriptMs, 0) / drawn;
  });
}

const tutorial: Measurement = (bench) =>
  bench.inFreshPage(async (page) => {
    await openAtRest(page, TUTORIAL);
    return { 'Tutorial script': await scriptMsPerFrame(page) };
  });

const manyQuads: Measurement = (bench) =>
  bench.inFreshPage(async (page) => {
    const { stallMs } = await openAtRest(page, corpusMap('run_ambition'));
    return { 'quads stall': stallMs, 'quads script': await scriptMsPerFrame(page) };
  });

export const animation: Figure = {
  name: 'animation',
  needsCorpus: true,
  measurements: [tutorial, manyQuads],
  rows: [
    {
      label: 'run_ambition: script per frame',
      unit: 'ms',
      value: 'quads script',
      baseline: 'Tutorial script',
      atMost: 2,
    },
    { label: 'run_ambition: longest stall opening', unit: 'ms', value: 'quads stall' },
  ],
};
