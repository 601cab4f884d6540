import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import type { Figure, Measurement } from '../../../bench/figure.ts';
import { DM1 } from '../../../bench/maps.ts';
import { stallRow, stallWithAftermathMs } from '../../../bench/panels.ts';
import { openAtRest } from '../../../bench/probes.ts';
import { peakGrowthMB } from '../../../bench/residentMemory.ts';
import { dropFiles } from '../../../support/files.ts';

const SIDE_PX = 8192;
const PICTURE_MB = (SIDE_PX * SIDE_PX * 4) / 1e6;

/** Coloured squares with transparent gaps, so that there are edges to dilate. */
function largePng(): Buffer {
  const png = new PNG({ width: SIDE_PX, height: SIDE_PX });
  const pixels = new Uint32Array(png.data.buffer, png.data.byteOffset, SIDE_PX * SIDE_PX);
  for (let y = 0; y < SIDE_PX; y++)
    for (let x = 0; x < SIDE_PX; x += 512)
      if (y % 512 < 480)
        pixels.fill(0xff_00_00_00 + x * 1999 + (y >> 5), y * SIDE_PX + x, y * SIDE_PX + x + 480);
  return PNG.sync.write(png, { filterType: 0, deflateLevel: 1, deflateStrategy: 0 });
}

const measure: Measurement = (bench) => {
  const path = join(bench.scratch, 'Large.png');
  if (!existsSync(path)) writeFileSync(path, largePng());
  return bench.inFreshPage(async (page) => {
    await openAtRest(page, DM1);
    const startMs = performance.now();
    let [stallMs, doneMs] = [0, 0];
    const memoryMB = await peakGrowthMB(page, async () => {
      stallMs = await stallWithAftermathMs(page, async () => {
        await dropFiles(page, [{ path }]);
        await page
          .locator('.asset-row', { hasText: 'Large' })
          .locator('canvas')
          .waitFor({ timeout: 120_000 });
        doneMs = performance.now() - startMs;
      });
    });
    return { 'import stall': stallMs, 'import memory': memoryMB, 'import time': doneMs };
  });
};

export default {
  measurements: [measure],
  rows: [
    stallRow('A PNG of 8192×8192, imported', 'import stall', 'command'),
    { label: 'The same: memory', unit: 'MB', value: 'import memory', atMost: Math.round(PICTURE_MB) },
    { label: 'The same: until its thumbnail shows', unit: 'ms', value: 'import time' },
  ],
} satisfies Figure;
