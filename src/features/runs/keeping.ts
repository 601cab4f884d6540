import { notify } from '../../editor/shell/notices.ts';
import { showDrawer } from '../../editor/shell/panels.ts';
import type { MapTab } from '../../editor/tabs/tabs.ts';
import { randomId } from '../../model/ids.ts';
import type { Run } from '../../physics/run.ts';
import type { Course } from '../../replay/course.ts';
import { routeFactsOf, type RouteFacts } from '../../replay/routeFacts.ts';
import { LOOSE_ID, changeRun, changeRuns, keptRuns, runStore, type NamedRun } from './runState.ts';

export const LAST_RUN_NAME = 'Last run';

/** Draws a run's path and lists it, in place of the last one that was not kept. */
export function showRun(tab: MapTab, run: Run, name: string, facts?: RouteFacts): void {
  runStore.setStateIn(tab, ({ outcomes }) => ({
    loose: { ...facts, id: LOOSE_ID, name, run },
    shownId: LOOSE_ID,
    outcomes: { ...outcomes, [LOOSE_ID]: undefined },
  }));
}

function freeName(kept: readonly NamedRun[], wanted: string | undefined): string {
  for (let number = 1; ; number++) {
    const name = wanted !== undefined && number === 1 ? wanted : `${wanted ?? 'Run'} ${number}`;
    if (!kept.some((named) => named.name === name)) return name;
  }
}

/** From here on the run is held to `course`, or else to where it goes on the map as it is. */
export function keepRun(tab: MapTab, run: Run, name?: string, course?: Course, facts?: RouteFacts): NamedRun {
  const kept = keptRuns.in(tab) ?? [];
  const id = randomId();
  const named = { ...facts, id, name: freeName(kept, name), run, course };
  keptRuns.setIn(tab, [...kept, named]);
  runStore.setStateIn(tab, { shownId: id });
  showDrawer('runs');
  return named;
}

export function keepLooseRun(tab: MapTab): void {
  const { loose } = runStore.stateIn(tab);
  if (!loose) return;
  const { run, name } = loose;
  // The run is held to where it goes now, and tight moments that were found on another course say nothing of that.
  const outcome = runStore.stateIn(tab).outcomes[LOOSE_ID];
  const facts = routeFactsOf({ ...loose, ...(outcome?.verdict.departure && { tightMoments: null }) });
  keepRun(tab, run, name === LAST_RUN_NAME ? undefined : name, undefined, facts);
  runStore.setStateIn(tab, { loose: null });
}

/** Holds the run to where it goes now. */
export function acceptCourse(tab: MapTab, id: string): void {
  changeRun(tab, id, { course: undefined, tightMoments: undefined });
}

export function deleteRun(tab: MapTab, named: NamedRun): void {
  const position = keptRuns.in(tab)?.indexOf(named) ?? -1;
  changeRuns(tab, (other) => (other.id === named.id ? null : other));
  if (position < 0) return;
  const restore = (): void => keptRuns.setIn(tab, (keptRuns.in(tab) ?? []).toSpliced(position, 0, named));
  notify('info', `The ${named.skip ? 'skip' : 'run'} "${named.name}" was deleted.`, {
    tabId: tab.id,
    action: { label: 'Bring it back', run: restore },
  });
}
