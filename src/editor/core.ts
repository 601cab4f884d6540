import { clipboardCommands } from './commands/clipboardCommands.ts';
import { editCommands } from './commands/editCommands.ts';
import { fileCommands } from './commands/fileCommands.ts';
import { rememberKeys } from './commands/keyBindings.ts';
import { navigationCommands } from './commands/navigationCommands.ts';
import { hideInterface } from './commands/panelCommands.ts';
import { viewCommands } from './commands/viewCommands.ts';
import type { Feature } from './feature.ts';
import { panTool } from './input/panTool.ts';
import { keepPointerCurrent, toolOverlay } from './input/pointer.ts';
import { finishEditsOnTabSwitch } from './tabs/editing.ts';
import { dropOutdatedNotices } from './tabs/outdatedNotices.ts';
import { keepWorldCurrent } from './view/worldSource.ts';

/** What the editor has with no feature at all: maps to open, look at, undo in and save. */
export const core: Feature = {
  id: 'core',
  manual: {
    'viewer#moving-around': ['tool:pan', 'dialog:goTo'],
    'saving#save': ['dialog:saveAs', 'dialog:saveCopy'],
  },
  commands: [
    ...fileCommands,
    ...editCommands,
    ...clipboardCommands,
    ...navigationCommands,
    ...viewCommands,
    hideInterface,
  ],
  tools: [panTool],
  overlays: [toolOverlay],
  start() {
    rememberKeys();
    finishEditsOnTabSwitch();
    dropOutdatedNotices();
    keepPointerCurrent();
    keepWorldCurrent();
  },
};
