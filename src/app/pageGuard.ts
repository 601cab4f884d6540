import { isUnsaved, tabStore } from '../editor/tabs.ts';

/** Names the active map in the title, and has the browser ask before unsaved edits are closed. */
export function guardPage(): void {
  window.addEventListener('beforeunload', (event) => {
    if (tabStore.getState().tabs.some(isUnsaved)) event.preventDefault();
  });
  tabStore.subscribe(({ active }) => {
    const title = active ? `${isUnsaved(active) ? '• ' : ''}${active.name} – Teesmith` : 'Teesmith';
    if (document.title !== title) document.title = title;
  });
}
