import type { Command } from './command.ts';
import type { MapTab } from '../tabs/tabs.ts';
import { clipboardServices, copy, copyableKind, cut, paste } from '../clipboard/clipboard.ts';
import { actingAt } from '../input/actingAt.ts';
import { canvasMenuStore } from '../view/canvasMenu.ts';

const canCopy = (tab: MapTab): boolean => copyableKind(tab) !== undefined;

export const clipboardCommands: readonly Command[] = [
  {
    id: 'edit.cut',
    title: 'Cut',
    icon: 'cut',
    keys: ['Mod+X'],
    menu: ['Edit', 'clipboard'],
    atPlace: true,
    enabled: canCopy,
    run: cut,
  },
  {
    id: 'edit.copy',
    title: 'Copy',
    icon: 'copy',
    keys: ['Mod+C'],
    menu: ['Edit', 'clipboard'],
    atPlace: true,
    enabled: canCopy,
    run: copy,
  },
  {
    id: 'edit.paste',
    title: 'Paste',
    icon: 'paste',
    keys: ['Mod+V'],
    menu: ['Edit', 'clipboard'],
    atPlace: true,
    async run() {
      const { place } = canvasMenuStore.getState();
      const content = await clipboardServices.get().read();
      await actingAt(place, () => paste(content));
    },
  },
];
