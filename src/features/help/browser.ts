import { toolStore } from '../../editor/input/tools.ts';
import { panelStore } from '../../editor/shell/panels.ts';
import { manualServices } from './manual.ts';
import { MANUAL_TAB } from './manualAddress.ts';

/** One passes through these to ask for help, so they leave the subject as it was. */
const ON_THE_WAY = '.menu-bar, .popover, .scrim, [data-testid=underlay]';

function watchFocus(): () => string | undefined {
  let read = (): string | undefined => undefined;
  const onEnter = ({ target }: Event): void => {
    if (!(target instanceof Element) || target.closest(ON_THE_WAY)) return;
    const part = target.closest<HTMLElement>('[data-subject]');
    read = () => (part?.isConnected ? part.dataset.subject : undefined);
  };
  for (const type of ['focusin', 'pointerdown']) addEventListener(type, onEnter, { capture: true });
  // A key or a menu opens a drawer and takes a tool without moving the focus.
  panelStore.subscribe(({ drawerId }, before) => {
    if (drawerId !== before.drawerId) read = () => (drawerId ? `panel:${drawerId}` : undefined);
  });
  toolStore.subscribe(() => (read = () => undefined));
  return () => read();
}

export function connectManual(): void {
  // If the editor was loaded into the manual's tab, asking for help would replace it.
  if (window.name === MANUAL_TAB) window.name = '';
  manualServices.provide({
    show(address) {
      const tab = window.open(address, MANUAL_TAB);
      tab?.focus();
      return tab !== null;
    },
    focusedSubject: watchFocus(),
  });
}
