import type { Figure, Measurement } from '../figure.ts';
import { DM1, corpusMap } from '../maps.ts';
import { openAtRest } from '../probes.ts';
import { prepareStroke } from '../stroke.ts';

const strokeOn =
  (name: string, path: () => string): Measurement =>
  (bench) =>
    bench.inFreshPage(async (page) => {
      await openAtRest(page, path());
      const paint = await prepareStroke(page);
      const devtools = await page.context().newCDPSession(page);
      await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
      const busyMs = async (): Promise<number> => {
        const { metrics } = await devtools.send('Performance.getMetrics');
        return metrics.find((metric) => metric.name === 'TaskDuration')!.value * 1000;
      };
      const [busyBeforeMs, startMs] = [await busyMs(), performance.now()];
      await paint(0);
      return {
        [`${name} drawn`]: performance.now() - startMs,
        [`${name} busy`]: (await busyMs()) - busyBeforeMs,
      };
    });

export const stroke: Figure = {
  name: 'stroke',
  needsCorpus: true,
  measurements: [strokeOn('dm1', () => DM1), strokeOn('BlmapChill', () => corpusMap('BlmapChill_v0103'))],
  rows: [
    {
      label: 'BlmapChill: stroke, until drawn',
      unit: 'ms',
      value: 'BlmapChill drawn',
      baseline: 'dm1 drawn',
      atMost: 2,
    },
    {
      label: 'BlmapChill: stroke, main thread',
      unit: 'ms',
      value: 'BlmapChill busy',
      baseline: 'dm1 busy',
      atMost: 2,
    },
  ],
};
