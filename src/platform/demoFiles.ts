import type { TileGrid } from '../model/tileGrid.ts';
import { stretchOf, type DemoSummary, type OpenedDemo, type World } from '../worker/demoTypes.ts';
import type { TaskOptions } from '../worker/runner.ts';
import { workers } from './workerPool.ts';

export interface OpenDemoOptions extends TaskOptions {
  /** The game layer to play on if the demo has no map of its own. */
  readonly gameGrid?: TileGrid;
}

/** Playback stands still while it waits. */
const PLAYBACK_PRIORITY = 50;

/** Rejects with a `DemoError` for a file that cannot be played, and with the signal's reason on cancel. */
export function openDemoFile(
  file: Blob,
  { gameGrid, ...options }: OpenDemoOptions = {},
): Promise<OpenedDemo> {
  return workers.run('openDemo', { file, gameGrid }, options);
}

/** The worlds from a keyframe up to and including the first of the next. */
export async function readDemoWorlds(
  file: Blob,
  summary: DemoSummary,
  keyframeIndex: number,
  gameGrid: TileGrid | undefined,
): Promise<World[]> {
  const stretch = stretchOf(summary, keyframeIndex);
  return workers.run('demoWorlds', { file, stretch, gameGrid }, { priority: PLAYBACK_PRIORITY });
}
