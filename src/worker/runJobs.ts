import type { Run } from '../physics/run.ts';
import type { Skip } from '../replay/routeFacts.ts';
import type { RunFile } from '../replay/runFile.ts';
import type { RunPath } from '../replay/runPath.ts';
import { unpackMap, type PackedMap } from '../review/checks/request.ts';

// A worker loads the simulator only once it is asked about a run.
export const runJobs = {
  async pathsOfRuns({ map, runs }: { map: PackedMap; runs: readonly Run[] }): Promise<RunPath[]> {
    const [{ pathOfRun }, unpacked] = [await import('../replay/runPath.ts'), unpackMap(map)];
    return runs.map((run) => pathOfRun(unpacked, run));
  },

  async trySkip({ map, run, skip }: { map: PackedMap; run: Run; skip: Skip }): Promise<string | null> {
    return (await import('./trySkip.ts')).trySkip(unpackMap(map), run, skip);
  },

  async readRunFile(file: Blob): Promise<RunFile> {
    const { MAX_RUN_BYTES, RUN_TOO_LARGE, readRunFile } = await import('../replay/runFile.ts');
    if (file.size > MAX_RUN_BYTES) throw new Error(RUN_TOO_LARGE);
    return readRunFile(new Uint8Array(await file.arrayBuffer()));
  },
};
