import { createStore } from 'zustand/vanilla';

/** An embedded page shows a map without panels, edits nothing and stores nothing. */
export const viewerStore = createStore<{ embedded: boolean }>(() => ({ embedded: false }));

export function isEmbedded(): boolean {
  return viewerStore.getState().embedded;
}
