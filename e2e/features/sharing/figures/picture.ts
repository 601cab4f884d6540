import type { Figure, Measurement } from '../../../bench/figure.ts';
import { corpusMap } from '../../../bench/maps.ts';
import { runCommand, stallRow } from '../../../bench/panels.ts';
import { longestStallMs, openAtRest } from '../../../bench/probes.ts';
import { peakGrowthMB } from '../../../bench/residentMemory.ts';
import { choose } from '../../../support/jobs.ts';

const measure: Measurement = (bench) =>
  bench.inFreshPage(async (page) => {
    await openAtRest(page, corpusMap('Kobra 4'));
    await runCommand(page, 'file.exportPicture');
    await choose(page, 'Area', 'The whole map');
    await choose(page, 'Scale', /8000 × 8000/);
    const startMs = performance.now();
    let stallMs = 0;
    const memoryMB = await peakGrowthMB(page, async () => {
      stallMs = await longestStallMs(page, () =>
        Promise.all([
          page.waitForEvent('download', { timeout: 300_000 }),
          page.locator('button', { hasText: 'Export PNG' }).click(),
        ]),
      );
    });
    return {
      'picture stall': stallMs,
      'picture memory': memoryMB,
      'picture time': performance.now() - startMs,
    };
  });

export default {
  needsCorpus: true,
  measurements: [measure],
  rows: [
    stallRow('Kobra 4, exported as a PNG of 8000×8000', 'picture stall', 'command'),
    { label: 'The same: memory', unit: 'MB', value: 'picture memory', atMost: 256 },
    { label: 'The same: until done', unit: 'ms', value: 'picture time' },
  ],
} satisfies Figure;
