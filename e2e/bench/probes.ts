import type { Page } from '@playwright/test';
import type { RenderStats } from '../../src/render/gpuTexture.ts';
import { appReady, dropFiles } from '../support/files.ts';

declare global {
  interface Window {
    /** Every animation-frame callback. Those of one frame share `frameMs`. */
    frameLog: { frameMs: number; startMs: number; scriptMs: number }[];
    opening: Promise<Opening>;
  }
}

export interface Opening {
  readonly openMs: number;
  readonly stallMs: number;
}

/** Less than a person needs to find a file. */
const START_SCREEN_MS = 700;
/** Longer than the renderer rests between two images that it loads in the background. */
const QUIET_MS = 500;

export const stats = (page: Page): Promise<RenderStats> => page.evaluate(() => window.teesmith.stats());

export async function startIdle(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const request = window.requestAnimationFrame.bind(window);
    window.frameLog = [];
    window.requestAnimationFrame = (callback) =>
      request((frameMs) => {
        const startMs = performance.now();
        callback(frameMs);
        window.frameLog.push({ frameMs, startMs, scriptMs: performance.now() - startMs });
      });
  });
  await appReady(page);
  await stats(page);
  await page.waitForTimeout(START_SCREEN_MS);
}

/** From the drop event to the app's `map-drawn` mark, and the longest gap between ticks of a 4 ms timer. */
export async function timeDrop(page: Page, path: string): Promise<Opening> {
  await page.evaluate(() => {
    window.opening = new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error('The map was not drawn within two minutes.')), 120_000);
      const watch = (): void => {
        const dropMs = performance.now();
        let [tickMs, stallMs] = [dropMs, 0];
        const timer = setInterval(() => {
          stallMs = Math.max(stallMs, performance.now() - tickMs);
          tickMs = performance.now();
          const drawn = performance.getEntriesByName('map-drawn').find((mark) => mark.startTime > dropMs);
          // The panels fill in after the first frame, and a stall there counts too.
          if (!drawn || !document.querySelector('.physics-switcher')) return;
          clearInterval(timer);
          resolve({ openMs: drawn.startTime - dropMs, stallMs });
        }, 4);
      };
      window.addEventListener('drop', watch, { capture: true, once: true });
    });
  });
  await dropFiles(page, [{ path }]);
  return page.evaluate(() => window.opening);
}

export const togglePlayback = (page: Page): Promise<void> =>
  page.evaluate(() => window.teesmith.run('view.animate'));

/** Waits until nothing more is drawn or uploaded. The clock must be paused. */
export async function settle(page: Page): Promise<void> {
  for (let tries = 0; tries < 60; tries++) {
    const before = await stats(page);
    await page.waitForTimeout(QUIET_MS);
    if (JSON.stringify(await stats(page)) === JSON.stringify(before)) return;
  }
  throw new Error('The renderer never came to rest.');
}

/** Drops a map, pauses its animations and waits for the images out of view. */
export async function openAtRest(page: Page, path: string): Promise<Opening> {
  const opening = await timeDrop(page, path);
  await togglePlayback(page);
  await settle(page);
  return opening;
}

/** Gives a function that tells how long the main thread has been at work. */
export async function watchBusyMs(page: Page): Promise<() => Promise<number>> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  return async () => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return metrics.find((metric) => metric.name === 'TaskDuration')!.value * 1000;
  };
}

/** The main thread's heap and array buffers, after collecting garbage. */
export async function memoryMB(page: Page): Promise<number> {
  const devtools = await page.context().newCDPSession(page);
  // Buffers are freed by a sweep that follows the collection which found them dead.
  for (let pass = 0; pass < 2; pass++) await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
  await devtools.detach();
  return (usedSize + backingStorageSize) / 1e6;
}

/** The part of the main thread's heap that holds code, which grows as the engine compiles what has run. */
export async function compiledCodeMB(page: Page): Promise<number> {
  const devtools = await page.context().newCDPSession(page);
  const chunks: string[] = [];
  devtools.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => chunks.push(chunk));
  await devtools.send('HeapProfiler.takeHeapSnapshot');
  await devtools.detach();
  const { snapshot, nodes } = JSON.parse(chunks.join(''));
  const fields: string[] = snapshot.meta.node_fields;
  const [typeAt, sizeAt] = [fields.indexOf('type'), fields.indexOf('self_size')];
  const code = snapshot.meta.node_types[typeAt].indexOf('code');
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length)
    if (nodes[at + typeAt] === code) bytes += nodes[at + sizeAt];
  return bytes / 1e6;
}

/** Gives a function that tells the largest buffer that any worker has made or viewed since, in bytes. */
export async function watchWorkerBuffers(page: Page): Promise<() => Promise<number>> {
  const workers = page.workers();
  for (const worker of workers) {
    await worker.evaluate(() => {
      const scope = self as unknown as Record<string, object | number>;
      scope.largestBuffer = 0;
      for (const name of ['Uint8Array', 'Uint16Array', 'Uint32Array', 'Int32Array']) {
        scope[name] = new Proxy(scope[name] as Uint8ArrayConstructor, {
          construct(target, args) {
            const array = Reflect.construct(target, args) as Uint8Array;
            scope.largestBuffer = Math.max(scope.largestBuffer as number, array.buffer.byteLength);
            return array;
          },
        });
      }
    });
  }
  return async () => {
    if (workers.length === 0 || page.workers().some((worker) => !workers.includes(worker)))
      throw new Error('A worker went unwatched.');
    const read = (): number => (self as unknown as { largestBuffer: number }).largestBuffer;
    return Math.max(...(await Promise.all(workers.map((worker) => worker.evaluate(read)))));
  };
}

/** The longest gap between ticks of a 4 ms timer, from the start of `act` until the frame after its end. */
export async function longestStallMs(page: Page, act: () => Promise<unknown>): Promise<number> {
  const watch = await page.evaluateHandle(() => {
    let [tickMs, stallMs] = [performance.now(), 0];
    const tick = (): void => {
      stallMs = Math.max(stallMs, performance.now() - tickMs);
      tickMs = performance.now();
    };
    const timer = setInterval(tick, 4);
    return async () => {
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      tick();
      clearInterval(timer);
      return stallMs;
    };
  });
  await act();
  const stallMs = await watch.evaluate((finish) => finish());
  await watch.dispose();
  return stallMs;
}
