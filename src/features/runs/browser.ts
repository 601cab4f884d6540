import type { MapDocument } from '../../model/document.ts';
import { workers } from '../../platform/workerPool.ts';
import { gridBuffersOf, packMap, type PackedMap } from '../../review/checks/request.ts';
import { runServices } from './runState.ts';
import { PHYSICS_INPUTS } from './simulateAgain.ts';

function forWorker(whole: MapDocument): { map: PackedMap; transfer: Transferable[] } {
  const map = packMap(whole, new Set(PHYSICS_INPUTS));
  return { map, transfer: gridBuffersOf(map) };
}

export function connectRuns(): void {
  runServices.provide({
    pathsOf(whole, runs) {
      const { map, transfer } = forWorker(whole);
      return workers.run('pathsOfRuns', { map, runs }, { transfer });
    },
    trySkip(whole, run, skip) {
      const { map, transfer } = forWorker(whole);
      return workers.run('trySkip', { map, run, skip }, { transfer });
    },
    readRunFile: (file, controls) => workers.run('readRunFile', file, controls),
  });
}
