import { execFileSync } from 'node:child_process';
import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ddnetTool } from '../../../src/testing/gameServers.ts';
import type { Figure, Measurement } from '../figure.ts';
import { TUTORIAL } from '../maps.ts';
import { openAtRest, settle } from '../probes.ts';
import { inflateTutorial } from '../tutorial.ts';

const exportEdited: Measurement = (bench) =>
  bench.inFreshPage(async (page) => {
    await openAtRest(page, TUTORIAL);
    await page.evaluate(() => window.teesmith.setTile('tele', 10, 12, { id: 26, number: 7 }));
    await settle(page);
    await page.evaluate(() => {
      window.saving = new Promise((resolve) => {
        let keyMs = 0;
        window.addEventListener('keydown', ({ timeStamp }) => (keyMs = timeStamp), { capture: true });
        // The download is a click on a link to the bytes.
        HTMLAnchorElement.prototype.click = () => resolve(performance.now() - keyMs);
      });
    });
    await page.keyboard.press('Control+s');
    const save = await page.evaluate(() => window.saving);
    await page.evaluate(() => window.teesmith.setTile('tele', 11, 12, { id: 26, number: 7 }));
    await settle(page);
    const exportMs = await page.evaluate(async () => {
      const startMs = performance.now();
      await window.teesmith.exportMap();
      return performance.now() - startMs;
    });
    return { save, export: exportMs };
  });

const resaveNatively: Measurement = async ({ scratch }) => {
  copyFileSync(TUTORIAL, join(scratch, 'in.map'));
  // The tool writes only into a folder that this file names.
  writeFileSync(join(scratch, 'storage.cfg'), 'add_path .\n');
  const startMs = performance.now();
  execFileSync(ddnetTool('map_resave'), ['in.map', 'out.map'], { cwd: scratch, env: { HOME: scratch } });
  return { map_resave: performance.now() - startMs };
};

export default {
  measurements: [inflateTutorial, exportEdited, resaveNatively],
  rows: [
    {
      label: 'Tutorial: Save after a tele edit, verified',
      unit: 'ms',
      value: 'save',
      baseline: 'B',
      atMost: 0.15,
    },
    { label: '  beside the native tool', unit: 'ms', value: 'save', baseline: 'map_resave' },
    { label: '  exportMap, which does not verify', unit: 'ms', value: 'export', baseline: 'B', atMost: 0.15 },
  ],
} satisfies Figure;
