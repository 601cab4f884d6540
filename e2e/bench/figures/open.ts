import type { Figure, Measurement, PageOptions } from '../figure.ts';
import { DM1 } from '../maps.ts';
import { timeDrop } from '../probes.ts';
import { inflateTutorial, openTutorial } from '../tutorial.ts';

const openDm1 =
  (build: PageOptions['build']): Measurement =>
  (bench) =>
    bench.inFreshPage(async (page) => ({ [`${build} dm1 opening`]: (await timeDrop(page, DM1)).openMs }), {
      build,
    });

export default {
  measurements: [inflateTutorial, openTutorial, openDm1('released'), openDm1('current')],
  rows: [
    {
      label: 'Tutorial: drop to first frame',
      unit: 'ms',
      value: 'Tutorial opening',
      baseline: 'B',
      atMost: 1,
    },
    { label: 'Tutorial: longest stall', unit: 'ms', value: 'Tutorial stall', baseline: 'B', atMost: 0.1 },
    {
      label: 'dm1: drop to first frame',
      unit: 'ms',
      value: 'current dm1 opening',
      baseline: 'released dm1 opening',
      atMost: 0.5,
    },
  ],
} satisfies Figure;
