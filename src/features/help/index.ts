import type { Feature } from '../../editor/feature.ts';
import { connectManual } from './browser.ts';
import { firstStepStore, offersFirstSteps } from './firstSteps.ts';
import { helpCommands } from './helpCommands.ts';
import { tickOffFirstSteps } from './trying.ts';
import { CommandPalette } from './ui/CommandPalette.tsx';
import { FirstSteps } from './ui/FirstSteps.tsx';
import { KeysDialog } from './ui/KeysDialog.tsx';

const dialogs = { palette: CommandPalette, keys: KeysDialog };

declare module '../../editor/shell/dialogs.ts' {
  interface Dialogs extends Record<keyof typeof dialogs, unknown> {}
}

/** The command palette, the list of keys, the manual, and three things to try on a first visit. */
export const help: Feature = {
  id: 'help',
  manual: { keys: ['dialog:palette'], 'keys#changing-a-key': ['dialog:keys'] },
  commands: helpCommands,
  dialogs,
  parts: [
    {
      slot: 'underContents',
      Content: FirstSteps,
      shows: (tab) => offersFirstSteps() && !tab.shared?.refusal,
      stores: [firstStepStore],
    },
  ],
  connect: connectManual,
  start: tickOffFirstSteps,
};
