import type { Run } from '../../physics/run.ts';
import { lastRunStore, playStore, type PlayedRun } from './playState.ts';
import { startPlaying } from './start.ts';

export { lastRunStore, type PlayedRun };

/** The active map's latest run, which may be under way. */
export function lastRun(): PlayedRun | null {
  return playStore.getState().session?.runSoFar() ?? lastRunStore.getState().run;
}

/** Takes a run over after that many of its ticks. Time stands still there until the person goes on. */
export function playFrom(run: Run, tick: number, teeId = 0): Promise<void> {
  return startPlaying({ kind: 'run', run, tick, teeId });
}
