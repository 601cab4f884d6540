import { clipboardServices, paste } from '../editor/clipboard/clipboard.ts';
import { chordsOf } from '../editor/commands/keys.ts';
import { commandFor } from '../editor/commands/keymap.ts';
import { attempt } from '../editor/notices.ts';
import { activeTab } from '../editor/tabs.ts';
import { isEmbedded } from '../editor/viewerMode.ts';
import { readClipboard, writeClipboard } from '../platform/systemClipboard.ts';

/** Call before the commands listen to keys. */
export function provideClipboard(): void {
  clipboardServices.provide({ write: writeClipboard, read: readClipboard });
  // Left to the browser, Ctrl+V hands over the clipboard without asking for permission.
  const letThrough = (event: KeyboardEvent): void => {
    if (chordsOf(event).includes('Mod+V') && commandFor(event)?.id === 'edit.paste')
      event.stopImmediatePropagation();
  };
  window.addEventListener('keydown', letThrough, { capture: true });
  window.addEventListener('paste', (event) => {
    const isForField = event
      .composedPath()
      .some(
        (target) =>
          target instanceof Element &&
          target.matches('input, textarea, [contenteditable=true], [role=dialog]'),
      );
    if (isForField || !event.clipboardData || !activeTab() || isEmbedded()) return;
    event.preventDefault();
    const content = {
      text: event.clipboardData.getData('text/plain'),
      files: [...event.clipboardData.files],
    };
    attempt(() => paste(content));
  });
}
