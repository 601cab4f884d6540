import { openDialog } from '../../editor/shell/dialogs.ts';
import type { Command } from '../../editor/commands/command.ts';
import { openManual } from './manual.ts';

export const helpCommands: readonly Command[] = [
  {
    id: 'help.palette',
    title: 'Find a command…',
    keys: ['Mod+P', 'Mod+K'],
    menu: ['Help', 'help'],
    withoutMap: true,
    whileTyping: true,
    run: () => openDialog('palette'),
  },
  {
    id: 'help.keys',
    title: 'Keys and gestures…',
    keys: ['?'],
    menu: ['Help', 'help'],
    withoutMap: true,
    whileTyping: true,
    run: () => openDialog('keys'),
  },
  {
    id: 'help.manual',
    title: 'Manual',
    icon: 'help',
    keys: ['F1'],
    menu: ['Help', 'manual'],
    withoutMap: true,
    whileTyping: true,
    overDialogs: true,
    run: () => openManual(),
  },
  {
    id: 'help.tutorial',
    title: 'Tutorial',
    menu: ['Help', 'manual'],
    withoutMap: true,
    run: () => openManual('tutorial'),
  },
  {
    id: 'help.fromDDNet',
    title: 'Coming from DDNet’s editor',
    menu: ['Help', 'manual'],
    withoutMap: true,
    run: () => openManual('from-ddnet'),
  },
];
