import type { Command } from '../commands/command.ts';
import { openDialog } from '../dialogs.ts';

export const autosaveCommands: readonly Command[] = [
  {
    id: 'file.recent',
    title: 'Recent maps and versions…',
    menu: ['File', 'open'],
    withoutMap: true,
    run: () => openDialog('recentMaps'),
  },
];
