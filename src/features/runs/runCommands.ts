import type { Command } from '../../editor/commands/command.ts';
import { activeTab, requireTab, type MapTab } from '../../editor/tabs/tabs.ts';
import { keepLooseRun } from './keeping.ts';
import { raceRun } from './racing.ts';
import { exportRun, pickRunFiles } from './runFiles.ts';
import { keptRuns, runStore, runsIn, type NamedRun } from './runState.ts';
import { watchRun } from './watching.ts';

const inMenu = { menu: ['Tools', 'Runs>'], stores: [runStore, keptRuns] } as const;

const shownRun = (tab: MapTab): NamedRun | undefined =>
  runsIn(tab).find(({ id }) => id === runStore.stateIn(tab).shownId);

function isPathShown(): boolean {
  const tab = activeTab();
  return tab !== null && shownRun(tab) !== undefined;
}

/** For the run whose path is drawn, or else the first that is listed. */
function onRun(act: (tab: MapTab, named: NamedRun) => unknown): Omit<Command, 'id' | 'title'> {
  return {
    ...inMenu,
    enabled: (tab) => runsIn(tab).length > 0,
    run() {
      const tab = requireTab();
      return act(tab, shownRun(tab) ?? runsIn(tab)[0]);
    },
  };
}

export function togglePath(tab: MapTab, { id }: NamedRun): void {
  runStore.setStateIn(tab, ({ shownId }) => ({ shownId: shownId === id ? null : id }));
}

export const runCommands: readonly Command[] = [
  {
    ...inMenu,
    id: 'runs.keep',
    title: 'Keep the last run',
    enabled: (tab) => runStore.stateIn(tab).loose !== null,
    run: () => keepLooseRun(requireTab()),
  },
  { ...onRun(togglePath), id: 'runs.path', title: "Show the run's path", checked: isPathShown },
  { ...onRun(watchRun), id: 'runs.watch', title: 'Watch the run' },
  { ...onRun(raceRun), id: 'runs.race', title: 'Race the run as a ghost' },
  { ...onRun(exportRun), id: 'runs.export', menuGroup: 'file', title: 'Export the run', icon: 'export' },
  {
    ...inMenu,
    id: 'runs.open',
    menuGroup: 'file',
    title: 'Open a run or ghost…',
    icon: 'open',
    run: pickRunFiles,
  },
];
