import { IndexeddbPersistence } from 'y-indexeddb';
import { applyUpdate, mergeUpdates, type Doc } from 'yjs';
import { fromBase64, toBase64 } from '../../editor/files/base64.ts';

function readJournal(name: string): Uint8Array[] {
  try {
    const text = localStorage.getItem(name);
    return text ? [fromBase64(text)] : [];
  } catch {
    return [];
  }
}

/** Transactions run in order, so this one ends after the writes before it. */
function afterWrites({ db }: IndexeddbPersistence, action: () => void): void {
  db?.transaction('updates').objectStore('updates').getKey(0).addEventListener('success', action);
}

/**
 * Loads a document from IndexedDB and keeps it there. A page that closes abandons its open transactions, so what
 * they hold goes to `localStorage`, which is written at once.
 */
export async function keepDocument(name: string, doc: Doc): Promise<IndexeddbPersistence> {
  const store = await new IndexeddbPersistence(name, doc).whenSynced;
  const unwritten = new Set<Uint8Array>();
  const writeJournal = (): void => {
    try {
      if (unwritten.size > 0)
        localStorage.setItem(name, toBase64(mergeUpdates([...readJournal(name), ...unwritten])));
    } catch {
      // The page is going, and has nowhere else to put them.
    }
  };
  doc.on('update', (update, _origin, _doc, { local }) => {
    if (!local) return;
    unwritten.add(update);
    afterWrites(store, () => unwritten.delete(update));
  });
  window.addEventListener('pagehide', writeJournal);
  doc.on('destroy', () => window.removeEventListener('pagehide', writeJournal));
  for (const update of readJournal(name)) {
    try {
      applyUpdate(doc, update);
    } catch {
      // A damaged journal must not keep the rest of the room from opening.
    }
    afterWrites(store, () => localStorage.removeItem(name));
  }
  return store;
}
