import { lazy } from 'react';
import type { Feature } from '../../editor/feature.ts';
import { attempt } from '../../editor/shell/notices.ts';
import { autosaveCommands } from './autosaveCommands.ts';
import { connectAutosave } from './browser.ts';
import { inheritSideData, inheritances } from './inheritSideData.ts';
import { RecentMaps } from './ui/RecentMaps.tsx';
import { SaveState } from './ui/SaveState.tsx';

const dialogs = {
  // The rest comes with the start screen, which is to stay small.
  recentMaps: lazy(async () => ({ default: (await import('./ui/RecentMapsDialog.tsx')).RecentMapsDialog })),
};

declare module '../../editor/shell/dialogs.ts' {
  interface Dialogs extends Record<keyof typeof dialogs, unknown> {}
}

/** Open maps kept in the browser, with their earlier versions. */
export const autosave: Feature = {
  id: 'autosave',
  manual: { 'saving#autosave': ['dialog:recentMaps'] },
  commands: autosaveCommands,
  parts: [
    { slot: 'startScreen', Content: RecentMaps },
    { slot: 'statusText', Content: SaveState },
  ],
  onFileOpened: (tab) => attempt(() => inheritances.set(tab.id, inheritSideData(tab)).get(tab.id)),
  connect: connectAutosave,
  dialogs,
};
