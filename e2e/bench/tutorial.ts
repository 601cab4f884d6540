import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { readDatafile } from '../../src/datafile/index.ts';
import type { Measurement } from './figure.ts';
import { TUTORIAL } from './maps.ts';
import { memoryMB, openAtRest } from './probes.ts';

/** The baseline B: pako's `inflate` over every block of Tutorial, on the page's own thread. */
export const inflateTutorial: Measurement = (bench) =>
  bench.inFreshPage(async (page) => {
    const file = readFileSync(TUTORIAL);
    const spans = readDatafile(new Uint8Array(file)).blocks.map(({ bytes }) => [
      bytes.byteOffset,
      bytes.length,
    ]);
    await page.route('**/pako.js', (route) =>
      route.fulfill({ path: fileURLToPath(import.meta.resolve('pako')), contentType: 'text/javascript' }),
    );
    await page.route('**/baseline.map', (route) => route.fulfill({ body: file }));
    const B = await page.evaluate(async (blocks) => {
      const { inflate } = (await import(new URL('pako.js', location.href).href)) as typeof import('pako');
      const buffer = await (await fetch('baseline.map')).arrayBuffer();
      const startMs = performance.now();
      for (const [at, length] of blocks) inflate(new Uint8Array(buffer, at, length));
      return performance.now() - startMs;
    }, spans);
    return { B };
  });

export const openTutorial: Measurement = (bench) =>
  bench.inFreshPage(async (page) => {
    const { openMs, stallMs } = await openAtRest(page, TUTORIAL);
    return { 'Tutorial opening': openMs, 'Tutorial stall': stallMs, 'Tutorial memory': await memoryMB(page) };
  });
