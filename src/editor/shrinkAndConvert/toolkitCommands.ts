import type { Command } from '../commands/command.ts';
import { openDialog } from '../dialogs.ts';

export const toolkitCommands: readonly Command[] = [
  { id: 'file.shrink', title: 'Shrink…', menu: ['File', 'toolkit'], run: () => openDialog('shrink') },
  { id: 'file.convert', title: 'Convert…', menu: ['File', 'toolkit'], run: () => openDialog('convert') },
];
