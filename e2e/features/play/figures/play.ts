import type { Page } from '@playwright/test';
import type { Figure, Measurement } from '../../../bench/figure.ts';
import { DM1, TUTORIAL, TUTORIAL_MOVING_VIEW, corpusMap } from '../../../bench/maps.ts';
import { openAtRest, togglePlayback } from '../../../bench/probes.ts';

/** From the key until the first frame with the tee has been drawn. It includes loading the simulator. */
async function timeStart(page: Page): Promise<number> {
  await page.evaluate(() => {
    window.playing = new Promise((resolve) => {
      const watch = async ({ key, timeStamp }: KeyboardEvent): Promise<void> => {
        if (key !== 'F4') return;
        const framesDrawn = async (): Promise<number> => (await window.teesmith.stats()).frames;
        const before = await framesDrawn();
        // The renderer begins a second frame only when the GPU has finished the first.
        while (!window.teesmith.lastRun() || (await framesDrawn()) < before + 2)
          await new Promise(requestAnimationFrame);
        resolve(performance.now() - timeStamp);
      };
      window.addEventListener('keydown', watch, { capture: true });
    });
  });
  await page.keyboard.press('Shift+F4');
  return page.evaluate(() => window.playing);
}

const starting =
  (name: string, pathOf: () => string): Measurement =>
  (bench) =>
    bench.inFreshPage(async (page) => {
      await openAtRest(page, pathOf());
      return { [name]: await timeStart(page) };
    });

const PLAY_MS = 4000;

/** All animation-frame script for each frame drawn, and the ticks played a second, while the tee walks or quads move. */
function watch(page: Page): Promise<{ scriptMs: number; ticksPerSecond: number }> {
  return page.evaluate(async (durationMs) => {
    const now = async () => {
      const { frames } = await window.teesmith.stats();
      // Ticks are played in a frame's first phase, so they are counted just after one.
      await new Promise(requestAnimationFrame);
      return { frames, ms: performance.now(), ticks: window.teesmith.lastRun()?.ticks ?? 0 };
    };
    const before = await now();
    window.frameLog.length = 0;
    await new Promise((resume) => setTimeout(resume, durationMs));
    const script = window.frameLog.reduce((sum, { scriptMs }) => sum + scriptMs, 0);
    const after = await now();
    return {
      scriptMs: script / (after.frames - before.frames),
      ticksPerSecond: ((after.ticks - before.ticks) * 1000) / (after.ms - before.ms),
    };
  }, PLAY_MS);
}

const playing: Measurement = (bench) =>
  bench.inFreshPage(async (page) => {
    await openAtRest(page, TUTORIAL);
    await page.evaluate((view) => window.teesmith.setView(view), TUTORIAL_MOVING_VIEW);
    await togglePlayback(page);
    await watch(page);
    const animated = await watch(page);
    await timeStart(page);
    await page.keyboard.down('d');
    await watch(page);
    const played = await watch(page);
    return {
      'animated script': animated.scriptMs,
      'played script': played.scriptMs,
      'ticks off': Math.abs(played.ticksPerSecond - 50),
    };
  });

export default {
  needsCorpus: true,
  measurements: [
    starting('play dm1', () => DM1),
    starting('play BlmapChill', () => corpusMap('BlmapChill_v0103')),
    playing,
  ],
  rows: [
    {
      label: 'BlmapChill: key to first played frame',
      unit: 'ms',
      value: 'play BlmapChill',
      baseline: 'play dm1',
      atMost: 2,
    },
    { label: 'Tutorial, played: ticks a second off 50', unit: 'ticks', value: 'ticks off', atMost: 0.5 },
    {
      label: 'Tutorial, played: script per frame',
      unit: 'ms',
      value: 'played script',
      baseline: 'animated script',
      atMost: 2,
    },
  ],
} satisfies Figure;
