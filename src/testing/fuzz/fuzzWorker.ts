import { parentPort, workerData } from 'node:worker_threads';
import { runCase } from './cases.ts';
import { runDemoCase } from './demoCases.ts';
import { runPacketCase } from './packetCases.ts';
import { loadSeeds } from './seeds.ts';

// Runs cases for scripts/fuzz.mjs, which watches the time and memory from outside.

const { seed, first, end, subject } = workerData as {
  subject: 'maps' | 'demos' | 'packets';
  seed: number;
  first: number;
  end: number;
};
const seeds = loadSeeds();
const run = {
  maps: (caseIndex: number) => runCase(seeds, seed, caseIndex),
  demos: (caseIndex: number) => runDemoCase(seed, caseIndex),
  packets: async (caseIndex: number) => runPacketCase(seed, caseIndex),
}[subject];

for (let caseIndex = first; caseIndex < end; caseIndex++) {
  const report = await run(caseIndex).then(
    (outcome) => ({ outcome }),
    (error: unknown) => ({ outcome: 'failed', detail: error instanceof Error ? error.stack : String(error) }),
  );
  parentPort?.postMessage(report);
}
