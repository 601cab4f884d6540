import type { Figure, Measurement } from '../figure.ts';
import { TUTORIAL } from '../maps.ts';
import { openAtRest, stats } from '../probes.ts';

const measure: Measurement = (bench) =>
  bench.inFreshPage(async (page) => {
    await openAtRest(page, TUTORIAL);
    const { frames } = await stats(page);
    await page.waitForTimeout(1000);
    return { 'idle frames': (await stats(page)).frames - frames };
  });

export const idle: Figure = {
  name: 'idle',
  measurements: [measure],
  rows: [{ label: 'Idle and paused for a second', unit: 'frames', value: 'idle frames', atMost: 0 }],
};
