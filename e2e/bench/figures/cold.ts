import { appReady } from '../../support/files.ts';
import type { Figure, Measurement } from '../figure.ts';
import { TUTORIAL } from '../maps.ts';
import { timeDrop } from '../probes.ts';
import { inflateTutorial } from '../tutorial.ts';

const dropAtOnce: Measurement = (bench) =>
  bench.inBlankPage(async (page) => {
    await appReady(page);
    const { openMs, stallMs } = await timeDrop(page, TUTORIAL);
    return { 'cold opening': openMs, 'cold stall': stallMs };
  });

export default {
  measurements: [inflateTutorial, dropAtOnce],
  rows: [
    {
      label: 'Tutorial on a page that has just loaded: drop to first frame',
      unit: 'ms',
      value: 'cold opening',
      baseline: 'B',
      atMost: 1.3,
    },
    { label: 'The same: longest stall', unit: 'ms', value: 'cold stall', baseline: 'B', atMost: 0.1 },
  ],
} satisfies Figure;
