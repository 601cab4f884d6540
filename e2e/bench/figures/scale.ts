import type { Figure, Measurement } from '../figure.ts';
import { memoryMB, openAtRest } from '../probes.ts';
import { tenfoldMap } from '../tenfold.ts';
import { openTutorial } from '../tutorial.ts';

const measure: Measurement = (bench) => {
  const path = tenfoldMap(bench);
  return bench.inFreshPage(async (page) => ({
    'tenfold opening': (await openAtRest(page, path)).openMs,
    'tenfold memory': await memoryMB(page),
  }));
};

export default {
  measurements: [openTutorial, measure],
  rows: [
    {
      label: 'Tenfold map: drop to first frame',
      unit: 'ms',
      value: 'tenfold opening',
      baseline: 'Tutorial opening',
      atMost: 12,
    },
    {
      label: 'Tenfold map: heap and buffers',
      unit: 'MB',
      value: 'tenfold memory',
      baseline: 'Tutorial memory',
      atMost: 12,
    },
  ],
} satisfies Figure;
