import type { MapDocument } from '../model/document.ts';
import { exportMap } from '../worker/exportMap.ts';
import { openMap, type OpenOptions } from '../worker/openMap.ts';
import type { TaskOptions } from '../worker/runner.ts';
import { workers } from './workerPool.ts';

export type { OpenOptions, TaskOptions };

/** Rejects with a `MapFileError` for a file that cannot be opened, and with the signal's reason on cancel. */
export function openMapFile(file: Blob, options?: OpenOptions): ReturnType<typeof openMap> {
  workers.warmUp();
  return openMap(workers, file, options);
}

export function exportMapFile(map: MapDocument, options?: TaskOptions): Promise<Uint8Array<ArrayBuffer>> {
  return exportMap(workers, map, options);
}
