import { pickAndOpen } from '../files/incomingFiles.ts';
import { createMap } from '../files/mapFiles.ts';
import { closeMap, saveAs, saveMap } from '../files/saving.ts';
import { activateTab, tabStore } from '../tabs/tabs.ts';
import { allWith, type Command } from './command.ts';

function stepTab(direction: 1 | -1): void {
  const { tabs, active } = tabStore.getState();
  activateTab(tabs[(tabs.findIndex((tab) => tab === active) + direction + tabs.length) % tabs.length].id);
}

const hasOtherTabs = (): boolean => tabStore.getState().tabs.length > 1;

export const fileCommands: readonly Command[] = allWith({ whileTyping: true }, [
  {
    id: 'file.new',
    title: 'New map',
    icon: 'add',
    keys: ['Alt+N'],
    menu: ['File', 'new'],
    withoutMap: true,
    run: createMap,
  },
  {
    id: 'file.open',
    title: 'Open…',
    icon: 'open',
    keys: ['Mod+O', 'Mod+L'],
    menu: ['File', 'open'],
    withoutMap: true,
    run: pickAndOpen,
  },
  { id: 'file.save', title: 'Save', icon: 'save', keys: ['Mod+S'], menu: ['File', 'save'], run: saveMap },
  {
    id: 'file.saveAs',
    title: 'Save as…',
    keys: ['Mod+Shift+S'],
    menu: ['File', 'save'],
    run: () => saveAs(false),
  },
  {
    id: 'file.saveCopy',
    title: 'Save a copy…',
    keys: ['Mod+Alt+Shift+S'],
    menu: ['File', 'save'],
    run: () => saveAs(true),
  },
  {
    id: 'file.nextMap',
    title: 'Next map',
    keys: ['Alt+]'],
    menu: ['File', 'tabs'],
    enabled: hasOtherTabs,
    run: () => stepTab(1),
  },
  {
    id: 'file.previousMap',
    title: 'Previous map',
    keys: ['Alt+['],
    menu: ['File', 'tabs'],
    enabled: hasOtherTabs,
    run: () => stepTab(-1),
  },
  {
    id: 'file.close',
    title: 'Close map',
    icon: 'close',
    keys: ['Alt+W'],
    menu: ['File', 'tabs'],
    run: () => closeMap(),
  },
]);
