import { attempt } from '../editor/shell/notices.ts';
import { isEmbedded } from '../editor/shell/viewerMode.ts';
import { loadEditor, loadedEditor } from './loadEditor.ts';

/** With Ctrl, the browser would save the page, leave it for a file, or print it. */
const HELD_KEYS = new Set(['s', 'o', 'p']);

/** A map can be on the screen before the commands are there. The last such key is pressed again once they are. */
export function holdEarlyKeys(): void {
  let held: KeyboardEvent | undefined;
  window.addEventListener('keydown', (event) => {
    const isHeld = (event.ctrlKey || event.metaKey) && HELD_KEYS.has(event.key.toLowerCase());
    if (!isHeld || loadedEditor() || isEmbedded()) return;
    event.preventDefault();
    held = event;
    attempt(async () => {
      await loadEditor();
      if (held === event) document.body.dispatchEvent(new KeyboardEvent('keydown', event));
    });
  });
}
