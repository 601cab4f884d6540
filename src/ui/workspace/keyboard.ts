import type { Command } from '../../editor/commands/command.ts';
import { commandFor } from '../../editor/commands/keymap.ts';
import { isEnabled } from '../../editor/commands/registry.ts';
import { attempt } from '../../editor/shell/notices.ts';
import { topMode } from '../../editor/input/modes.ts';
import { pointerStore } from '../../editor/input/pointer.ts';
import { endingGestures } from '../../editor/tabs/editing.ts';

const TEXT_INPUT = 'input:not([type=range], [type=checkbox], [type=radio]), textarea, [contenteditable=true]';
const POPUP = '[role=dialog], [role=alertdialog], [role=menu], .popover';
/** A panel with keys of its own, such as Delete, lists them in this attribute, separated by spaces. */
const OWN_KEYS = 'data-own-keys';
/** A field that shows a stored value. The browser's own undo would type an older text into it, as a new edit. */
const ENTERED_FIELD = '[data-entered]';
/** A control that waits for a key to bind. */
const RECORDING_KEYS = '[data-records-keys=true]';
const WIDGET_KEYS = /^( |Enter|Tab|Home|End|Arrow\w+|Page\w+)$/;
/** On the root element from a press of Tab until the pointer takes over. */
const TABBING = 'data-tabbing';

function worksWhileTyping(event: KeyboardEvent, command: Command): boolean {
  const typesNothing =
    ((event.ctrlKey || event.metaKey) && !event.getModifierState('AltGraph')) || /^F\d/.test(event.key);
  const isEntered = event.target instanceof Element && event.target.matches(ENTERED_FIELD);
  return typesNothing && (command.whileTyping === true || (isEntered && command.onceEntered === true));
}

function typesCharacter({ key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return /^\S$/u.test(key) && !ctrlKey && !metaKey;
}

/** Whether the focused control needs this key more than the commands do. */
function belongsToFocus(event: KeyboardEvent, command: Command): boolean {
  const { target } = event;
  if (!(target instanceof Element)) return false;
  if (target.matches(RECORDING_KEYS)) return true;
  if (target.closest(POPUP)) return !(command.overDialogs && worksWhileTyping(event, command));
  if (target.matches(TEXT_INPUT)) return !worksWhileTyping(event, command);
  if (topMode()?.ownsKeys) return false;
  if (target.closest(`[${OWN_KEYS}]`)?.getAttribute(OWN_KEYS)?.split(' ').includes(event.key)) return true;
  // No button does anything with Ctrl, so a layer can be moved right after its Duplicate was clicked.
  if ((event.ctrlKey || event.metaKey) && target.matches('button')) return false;
  // A clicked button keeps the focus, yet Space over the map must still open the picker.
  const isOverMap = pointerStore.getState().input !== null && !document.documentElement.hasAttribute(TABBING);
  return WIDGET_KEYS.test(event.key) && !isOverMap && target !== document.body && !target.matches('.stage');
}

/** A pointer that merely rests on the map must not take Space and the arrows from a control reached by Tab. */
function trackTabbing(): void {
  const setTabbing = (isTabbing: boolean): boolean =>
    document.documentElement.toggleAttribute(TABBING, isTabbing);
  window.addEventListener('keydown', ({ key }) => key === 'Tab' && setTabbing(true), { capture: true });
  window.addEventListener('pointerdown', () => setTabbing(false), { capture: true });
  window.addEventListener('pointermove', () => setTabbing(false), { capture: true });
}

export function listenToKeys(): void {
  trackTabbing();
  const releases = new Map<string, () => void>();
  const release = (code: string): void => {
    releases.get(code)?.();
    releases.delete(code);
  };
  const releaseAll = (): void => [...releases.keys()].forEach(release);
  const take = (event: KeyboardEvent): void => {
    event.preventDefault();
    event.stopPropagation();
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    // While Cmd is down, macOS reports no other key coming up.
    if (event.key === 'Meta') releaseAll();
    if (releases.has(event.code)) return take(event);
    const command = event.isComposing ? undefined : commandFor(event);
    // Left to the browser, such a key would print or save the page from inside a dialog.
    if (command && command.whileTyping && worksWhileTyping(event, command) && isEnabled(command))
      event.preventDefault();
    if (!command || belongsToFocus(event, command)) return;
    // A list with the focus would take the letter as the start of a name, and choose that row.
    if (!isEnabled(command)) return typesCharacter(event) || command.onceEntered ? take(event) : undefined;
    take(event);
    // Leaving a field commits it, so that Save includes what was just typed.
    const commits = command.whileTyping && !command.overDialogs;
    if (commits && event.target instanceof HTMLElement && event.target.matches(TEXT_INPUT))
      event.target.blur();
    if (command.hold) releases.set(event.code, command.hold());
    else attempt(() => endingGestures(() => command.run()));
  };
  const onKeyUp = (event: KeyboardEvent): void => {
    if (releases.has(event.code)) take(event);
    if (event.key === 'Meta') releaseAll();
    release(event.code);
  };
  window.addEventListener('keydown', onKeyDown, { capture: true });
  window.addEventListener('keyup', onKeyUp, { capture: true });
  window.addEventListener('blur', releaseAll);
}
