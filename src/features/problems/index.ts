import type { Feature } from '../../editor/feature.ts';
import { connectChecks } from './browser.ts';
import { problemCommands } from './problemCommands.ts';
import { problemOverlays } from './problemOverlays.ts';
import { ChecklistDialog } from './ui/ChecklistDialog.tsx';
import { ProblemDots } from './ui/ProblemDots.tsx';
import { ProblemsBadge } from './ui/ProblemsBadge.tsx';
import { ProblemsDrawer } from './ui/ProblemsDrawer.tsx';

declare module '../../editor/shell/panels.ts' {
  interface Drawers {
    problems: unknown;
  }
}

declare module '../../editor/shell/dialogs.ts' {
  interface Dialogs {
    releaseChecklist: unknown;
  }
}

/** Checks that run as the map is edited, and their fixes. */
export const problems: Feature = {
  id: 'problems',
  manual: { checks: ['panel:problems'], 'checks#release-checklist': ['dialog:releaseChecklist'] },
  commands: problemCommands,
  overlays: problemOverlays,
  drawer: { id: 'problems', title: 'Problems', rank: 10, Content: ProblemsDrawer, Badge: ProblemsBadge },
  dialogs: { releaseChecklist: ChecklistDialog },
  parts: [{ slot: 'minimap', Content: ProblemDots }],
  connect: connectChecks,
};
