import { onGameTilesMoved } from '../../editor/tabs/gameMoves.ts';
import { activeTab, tabStore } from '../../editor/tabs/tabs.ts';
import { lastRunStore } from '../play/playState.ts';
import { addChecklistItem } from '../problems/checklist.ts';
import { recordingStore } from '../replay/recordings.ts';
import { announceClosedSkips } from './closedSkips.ts';
import { followMove } from './followMoves.ts';
import { LAST_RUN_NAME, showRun } from './keeping.ts';
import { keptRunsArrive, reportRunProblems } from './runProblems.ts';
import { keptRuns, runStore } from './runState.ts';
import { simulateAfterEdits } from './simulateAgain.ts';
import { refreshWatchedRun } from './watching.ts';

/** Returns what stops it. */
export function watchRuns(): () => void {
  const seen = new WeakSet<object>();
  // The runs follow moved tiles just after the map has changed.
  const refreshSoon = (): void => queueMicrotask(refreshWatchedRun);
  const stops = [
    lastRunStore.subscribe(({ run }) => {
      const tab = activeTab();
      if (!tab || !run || seen.has(run)) return;
      seen.add(run);
      const { format, ticks, seed, tees } = run;
      showRun(tab, { format, ticks, seed, tees }, LAST_RUN_NAME);
    }),
    onGameTilesMoved(followMove),
    simulateAfterEdits(),
    addChecklistItem(keptRunsArrive),
    runStore.subscribe(reportRunProblems),
    keptRuns.subscribe(reportRunProblems),
    runStore.subscribe(announceClosedSkips),
    tabStore.subscribe(announceClosedSkips),
    tabStore.subscribe(refreshSoon),
    runStore.subscribe(refreshSoon),
    recordingStore.subscribe(refreshSoon),
  ];
  return () => stops.forEach((stop) => stop());
}
