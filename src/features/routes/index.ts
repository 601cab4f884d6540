import type { Feature } from '../../editor/feature.ts';
import { modeStore } from '../../editor/input/modes.ts';
import { attempt } from '../../editor/shell/notices.ts';
import { isSteering, playStore } from '../play/playState.ts';
import { addChecklistItem } from '../problems/checklist.ts';
import { onSkipClosed } from '../runs/closedSkips.ts';
import { connectRoutes } from './browser.ts';
import { isPicking } from './picking.ts';
import { loadSearching, routeCommands } from './routeCommands.ts';
import { searchStore } from './routeState.ts';
import { searchOverlay } from './searchOverlay.ts';
import { CheckpointDialog } from './ui/CheckpointDialog.tsx';
import { LazyPanel } from './ui/LazyPanel.tsx';

const dialogs = { missCheckpoint: CheckpointDialog };

declare module '../../editor/shell/dialogs.ts' {
  interface Dialogs extends Record<keyof typeof dialogs, unknown> {}
}

/** Questions about where a tee can get to, answered by searching in workers. */
export const routes: Feature = {
  id: 'routes',
  manual: { 'routes#in-the-page': ['dialog:missCheckpoint', 'tool:routePlace', 'section:routes'] },
  commands: routeCommands,
  overlays: [searchOverlay],
  dialogs,
  parts: [
    {
      slot: 'overControls',
      Content: LazyPanel,
      shows: (tab) => searchStore.stateIn(tab).search !== null && !isSteering() && !isPicking(),
      stores: [searchStore, playStore, modeStore],
    },
  ],
  connect: connectRoutes,
  start() {
    addChecklistItem({
      id: 'can-be-finished',
      title: 'Can be finished',
      check: async (tab, signal) => (await import('./canBeFinished.ts')).checkFinish(tab, signal),
    });
    onSkipClosed((tab, skip) =>
      attempt(() => loadSearching().then(({ lookForAnother }) => lookForAnother(tab.id, skip))),
    );
  },
};
