import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { forEachTile, physicsGrid, readMap } from '../../../src/index.ts';
import type { Camera } from '../../../src/model/view.ts';
import { stage } from '../../support/editor.ts';
import { median, type Figure, type Measurement } from '../figure.ts';
import { DM1, TUTORIAL, wholeMapView } from '../maps.ts';
import { openAtRest } from '../probes.ts';

const SPAWN_ID = 192;

/** From the start of a frame's script until the GPU has finished, while the view moves by a few pixels. */
async function frameMs(page: Page, camera: Camera): Promise<number> {
  const times = await page.evaluate(async (view) => {
    const all: number[] = [];
    for (let step = 0; step < 7; step++) {
      window.frameLog.length = 0;
      await window.teesmith.setView({ ...view, centerX: view.centerX + step * view.zoom });
      all.push(performance.now() - window.frameLog[0].startMs);
      // Lets the compositor finish, whose work would otherwise count towards the next frame.
      await new Promise((resume) => setTimeout(resume, 60));
    }
    return all;
  }, camera);
  return median(times.slice(2));
}

function firstSpawnOf(path: string): Camera {
  let spawn: Camera | undefined;
  forEachTile(physicsGrid(readMap(readFileSync(path)).map, 'game')!, ({ id }, x, y) => {
    if (id === SPAWN_ID) spawn ??= { centerX: x * 32, centerY: y * 32, zoom: 1 };
  });
  return spawn!;
}

const MAPS = { Tutorial: TUTORIAL, dm1: DM1 };

const measureFrames =
  (name: keyof typeof MAPS, build: 'current' | 'released'): Measurement =>
  (bench) =>
    bench.inFreshPage(
      async (page) => {
        await openAtRest(page, MAPS[name]);
        const spawn = firstSpawnOf(MAPS[name]);
        const wholeMap = wholeMapView(MAPS[name], (await stage(page).boundingBox())!);
        // In turns, so that a slow spell of the machine falls on both.
        const [near, far]: number[][] = [[], []];
        for (let turn = 0; turn < 3; turn++) {
          near.push(await frameMs(page, spawn));
          far.push(await frameMs(page, wholeMap));
        }
        return { [`${name} frame, ${build}`]: median(near), [`${name} whole map, ${build}`]: median(far) };
      },
      { build },
    );

const names = ['Tutorial', 'dm1'] as const;

export default {
  measurements: names.flatMap((name) => [measureFrames(name, 'current'), measureFrames(name, 'released')]),
  rows: [
    ...names.map((name) => ({
      label: `${name}: frame at game zoom`,
      unit: 'ms',
      value: `${name} frame, current`,
      baseline: `${name} frame, released`,
      atMost: 0.8,
    })),
    {
      label: 'Tutorial: frame of the whole map',
      unit: 'ms',
      value: 'Tutorial whole map, current',
      baseline: 'Tutorial frame, current',
      atMost: 1,
    },
  ],
} satisfies Figure;
