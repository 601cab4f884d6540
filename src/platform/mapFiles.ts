import type { MapWarning, RepairedMap } from '../worker/damage.ts';
import type { MapDocument } from '../model/document.ts';
import { openMap, type OpenOptions } from '../worker/openMap.ts';
import type { TaskOptions } from '../worker/runner.ts';
import { workers } from './workerPool.ts';

export type { OpenOptions, TaskOptions };

const LAST_PRIORITY = -100;

/** Rejects with a `MapFileError` for a file that cannot be opened, and with the signal's reason on cancel. */
export function openMapFile(file: Blob, options?: OpenOptions): ReturnType<typeof openMap> {
  workers.warmUp();
  return openMap(workers, file, options);
}

/** Inflates every embedded image and sound, after all other work. */
export function checkMapAssets({ images, sounds }: MapDocument): Promise<MapWarning[]> {
  return workers.run('assetWarnings', { images, sounds }, { priority: LAST_PRIORITY });
}

export function findDDNetRefusals(bytes: Uint8Array): Promise<string[]> {
  return workers.run('ddnetRefusals', bytes);
}

export function repairMapFile(bytes: Uint8Array, options?: TaskOptions): Promise<RepairedMap> {
  return workers.run('repairMap', bytes, options);
}
