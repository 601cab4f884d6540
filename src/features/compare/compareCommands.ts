import type { Command } from '../../editor/commands/command.ts';
import {
  compareStore,
  compareWithFile,
  compareWithSaved,
  lastSaved,
  stepChange,
  stopComparing,
} from './comparison.ts';

const menu = ['Map', 'Compare>'] as const;
const whileComparing = {
  menu,
  stores: [compareStore],
  enabled: () => compareStore.getState().comparison !== null,
};
const withChanges = {
  ...whileComparing,
  enabled: () => Boolean(compareStore.getState().comparison?.stops.length),
};

function viewSwitch(name: 'highlighting' | 'swiping'): Pick<Command, 'checked' | 'run'> {
  const checked = (): boolean => compareStore.getState()[name];
  return { checked, run: () => compareStore.setState({ [name]: !checked() }) };
}

export const compareCommands: readonly Command[] = [
  {
    id: 'compare.saved',
    title: 'Compare with the last saved state',
    menu,
    enabled: (tab) => lastSaved(tab) !== undefined,
    run: compareWithSaved,
  },
  { id: 'compare.file', title: 'Compare with a file…', menu, run: compareWithFile },
  {
    id: 'compare.next',
    menuGroup: 'step',
    title: 'Next change',
    icon: 'down',
    keys: ['F7'],
    ...withChanges,
    run: () => stepChange(1),
  },
  {
    id: 'compare.previous',
    menuGroup: 'step',
    title: 'Previous change',
    icon: 'up',
    keys: ['Shift+F7'],
    ...withChanges,
    run: () => stepChange(-1),
  },
  {
    id: 'compare.highlight',
    menuGroup: 'show',
    title: 'Highlight changes',
    ...whileComparing,
    ...viewSwitch('highlighting'),
  },
  {
    id: 'compare.swipe',
    menuGroup: 'show',
    title: 'Swipe between before and after',
    ...whileComparing,
    ...viewSwitch('swiping'),
  },
  {
    id: 'compare.stop',
    menuGroup: 'stop',
    title: 'Stop comparing',
    icon: 'close',
    ...whileComparing,
    run: stopComparing,
  },
];
