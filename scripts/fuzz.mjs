import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { Worker } from 'node:worker_threads';
import { build } from 'vite';
import { orExit } from './lib/run.mjs';

const CASE_CAP_MS = 10_000;
const MEMORY_CAP_MIB = 1024;

const {
  values: { demos, packets, ...values },
} = parseArgs({
  options: {
    cases: { type: 'string', default: '10000' },
    seed: { type: 'string', default: '1' },
    first: { type: 'string', default: '0' },
    demos: { type: 'boolean', default: false },
    packets: { type: 'boolean', default: false },
  },
});
orExit(
  !(demos && packets) && Object.values(values).every((value) => /^\d+$/.test(value)),
  'Usage: npm run fuzz -- [--demos | --packets] [--cases N] [--seed S] [--first CASE]',
);
const subject = demos ? 'demos' : packets ? 'packets' : 'maps';
const [seed, end] = [Number(values.seed), Number(values.first) + Number(values.cases)];

const folder = mkdtempSync(join(tmpdir(), 'teesmith-fuzz-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
await build({
  configFile: false,
  publicDir: false,
  logLevel: 'warn',
  ssr: { noExternal: true },
  build: {
    ssr: fileURLToPath(new URL('../src/testing/fuzz/fuzzWorker.ts', import.meta.url)),
    outDir: folder,
    emptyOutDir: false,
    rollupOptions: { output: { entryFileNames: 'worker.mjs' } },
  },
});

const counts = { failed: 0 };
let [caseIndex, slowestMs, peakMib] = [Number(values.first), 0, 0];

function record({ outcome, detail }) {
  counts[outcome] = (counts[outcome] ?? 0) + 1;
  if (detail)
    console.log(
      `Failed: ${subject === 'maps' ? '' : `--${subject} `}--seed ${seed} --first ${caseIndex} --cases 1\n${detail}`,
    );
  if (++caseIndex % 5000 === 0 && caseIndex < end) summarise();
}

function summarise() {
  const outcomes = Object.entries(counts).map(([outcome, count]) => `${count} ${outcome}`);
  console.log(
    `${outcomes.join(', ')}; slowest case ${Math.round(slowestMs)} ms, peak memory ${Math.round(peakMib)} MiB`,
  );
}

/** Runs cases until they are done or one passes a cap, which ends the thread. */
function runWorker() {
  const worker = new Worker(join(folder, 'worker.mjs'), {
    workerData: { seed, first: caseIndex, end, subject },
  });
  let [startMs, isFirst] = [performance.now(), true];
  const stop = (detail) => {
    clearInterval(watch);
    worker.removeAllListeners('message');
    record({ outcome: 'failed', detail });
    void worker.terminate();
  };
  const watch = setInterval(() => {
    const usedMib = process.memoryUsage.rss() / 2 ** 20;
    peakMib = Math.max(peakMib, usedMib);
    if (usedMib > MEMORY_CAP_MIB) stop(`It took more than ${MEMORY_CAP_MIB} MiB.`);
    else if (performance.now() - startMs > CASE_CAP_MS) stop(`It took more than ${CASE_CAP_MS} ms.`);
  }, 50);
  worker.on('message', (report) => {
    if (!isFirst) slowestMs = Math.max(slowestMs, performance.now() - startMs);
    [startMs, isFirst] = [performance.now(), false];
    record(report);
  });
  return new Promise((resolve, reject) => {
    worker.on('error', reject).on('exit', () => resolve(clearInterval(watch)));
  });
}

while (caseIndex < end) await runWorker();
summarise();
process.exitCode = counts.failed > 0 ? 1 : 0;
