import { parentPort, workerData } from 'node:worker_threads';
import { runCase } from './cases.ts';
import { runDemoCase } from './demoCases.ts';
import { loadSeeds } from './seeds.ts';

// Runs cases for scripts/fuzz.mjs, which watches the time and memory from outside.

const { seed, first, end, demos } = workerData as {
  demos: boolean;
  seed: number;
  first: number;
  end: number;
};
const seeds = loadSeeds();
for (let caseIndex = first; caseIndex < end; caseIndex++) {
  const report = await (demos ? runDemoCase(seed, caseIndex) : runCase(seeds, seed, caseIndex)).then(
    (outcome) => ({ outcome }),
    (error: unknown) => ({ outcome: 'failed', detail: error instanceof Error ? error.stack : String(error) }),
  );
  parentPort?.postMessage(report);
}
