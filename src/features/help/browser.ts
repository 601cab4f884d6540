import { toolStore } from '../../editor/input/tools.ts';
import { panelStore } from '../../editor/shell/panels.ts';
import { raisedSubjectStore } from '../../editor/shell/subjects.ts';
import { manualServices } from './manual.ts';
import { MANUAL_TAB } from './manualAddress.ts';

/** One passes through these to ask for help, so they leave the subject as it was. */
const ON_THE_WAY = '.menu-bar, .popover, .scrim, [data-testid=underlay]';

const isPlace = (target: EventTarget | null): target is Element =>
  target instanceof Element && !target.closest(ON_THE_WAY);

function watchFocus(): () => string | undefined {
  let read = (): string | undefined => undefined;
  const enter = (target: EventTarget | null): void => {
    if (!isPlace(target)) return;
    const part = target.closest<HTMLElement>('[data-subject]');
    read = () => (part?.isConnected ? part.dataset.subject : undefined);
  };
  addEventListener('pointerdown', ({ target }) => enter(target), { capture: true });
  // A closing menu hands the focus back, which says nothing of where the person works now.
  addEventListener('focusin', ({ target, relatedTarget }) => isPlace(relatedTarget) && enter(target), {
    capture: true,
  });
  raisedSubjectStore.subscribe(({ subject }) => enter(document.querySelector(`[data-subject="${subject}"]`)));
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
