import type { HocuspocusProvider } from '@hocuspocus/provider';
import type { Awareness, AwarenessChanges } from './roomState.ts';

/**
 * Makes a provider send only this page's state, and only while it is connected. Left alone, it sends back every state
 * that it hears, which in a full room is 63 messages for each move, and queues every move that is made offline.
 */
export function sendOnlyOwnAwareness(provider: HocuspocusProvider): void {
  const awareness = provider.awareness as Awareness;
  const { clientID } = awareness;
  awareness.off('update', provider.boundAwarenessUpdateHandler);
  awareness.on('update', ({ added, updated, removed }: AwarenessChanges) => {
    if (provider.synced && [...added, ...updated, ...removed].includes(clientID))
      provider.awarenessUpdateHandler({ added: [], updated: [clientID], removed: [] }, 'local');
  });
  // A state whose clock has been seen is ignored, so after a lost connection people at rest would stay unseen.
  provider.on('synced', () => awareness.setLocalState(awareness.getLocalState()));
  provider.on('close', () => {
    for (const id of awareness.meta.keys()) if (id !== clientID) awareness.meta.delete(id);
  });
}
