import { dismissNotice, notify } from '../shell/notices.ts';
import { panelStore, showDrawer, type DrawerTab } from '../shell/panels.ts';
import type { Command } from './command.ts';
import { shortcutOf } from './keyBindings.ts';

export function drawerCommand({ id, title, menuGroup }: DrawerTab): Command {
  const isOpen = (): boolean => panelStore.getState().drawerId === id;
  return {
    id: `panel.${id}`,
    title,
    menu: ['View', 'Panels>'],
    menuGroup,
    stores: [panelStore],
    checked: isOpen,
    run: () => showDrawer(isOpen() ? null : id),
  };
}

export const hideInterface: Command = {
  id: 'panel.hideAll',
  title: 'Hide the interface',
  keys: ['F9'],
  menu: ['View', 'interface'],
  stores: [panelStore],
  checked: () => panelStore.getState().panelsHidden,
  run() {
    const panelsHidden = !panelStore.getState().panelsHidden;
    panelStore.setState({ panelsHidden });
    if (!panelsHidden) return dismissNotice(hideInterface.id);
    const shortcut = shortcutOf(hideInterface);
    notify('info', shortcut ? `${shortcut} brings the interface back.` : 'The interface is hidden.', {
      key: hideInterface.id,
      lasting: !shortcut,
      action: { label: 'Show it', run: () => panelStore.setState({ panelsHidden: false }) },
    });
  },
};
