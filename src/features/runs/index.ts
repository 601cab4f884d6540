import type { Feature } from '../../editor/feature.ts';
import { connectRuns } from './browser.ts';
import { pathOverlay } from './pathOverlay.ts';
import { runCommands } from './runCommands.ts';
import { runFileOpeners } from './runFiles.ts';
import { RunsDrawer } from './ui/RunsDrawer.tsx';
import { watchRuns } from './watchRuns.ts';

declare module '../../editor/shell/panels.ts' {
  interface Drawers {
    runs: unknown;
  }
}

/** Runs as tests of a map: their paths, the kept ones, and ghosts. */
export const runs: Feature = {
  id: 'runs',
  manual: { 'runs#kept-runs': ['panel:runs'] },
  commands: runCommands,
  overlays: [pathOverlay],
  fileOpeners: runFileOpeners,
  drawer: { id: 'runs', title: 'Runs', rank: 65, menuGroup: 'watch', Content: RunsDrawer },
  connect: connectRuns,
  start: watchRuns,
};
