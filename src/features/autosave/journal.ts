// A page that is going away gets no time to finish a large write to IndexedDB. What may not have arrived there
// goes, compressed, into a store that takes it at once, and is applied when the map is next opened.
import { deflatePieces, inflateBlock } from '../../datafile/index.ts';
import { fromBase64, toBase64 } from '../../editor/files/base64.ts';
import { partBytes, type Part } from './parts.ts';
import { autosaveServices, type StoredMap } from './storedMap.ts';

const JOURNAL_VERSION = 1;
/** More would hold the closing page up for seconds. */
const MOST_JOURNAL_BYTES = 64 * 2 ** 20;
/** No browser's `localStorage` takes more as text. */
const MOST_PACKED_BYTES = 4 * 2 ** 20;

export interface Journal {
  readonly parts: readonly Part[];
  readonly unsaved: boolean;
}

interface StoredJournal {
  readonly version: number;
  readonly timeMs: number;
  /** Inflated, it is every byte array of the journal, and from `jsonOffset` on the journal as JSON. */
  readonly base64: string;
  readonly size: number;
  readonly jsonOffset: number;
}

export function keepJournal(mapId: string, journal: Journal): void {
  if (journal.parts.reduce((sum, part) => sum + partBytes(part), 0) > MOST_JOURNAL_BYTES) return;
  const arrays: Uint8Array[] = [];
  let jsonOffset = 0;
  const json = JSON.stringify(journal, (_, value: unknown) => {
    if (!(value instanceof Uint8Array)) return value;
    arrays.push(value);
    return { byteRange: [jsonOffset, (jsonOffset += value.length)] };
  });
  const { bytes, size } = deflatePieces([...arrays, new TextEncoder().encode(json)]);
  if (bytes.length > MOST_PACKED_BYTES) return;
  const base64 = toBase64(bytes);
  const stored: StoredJournal = { version: JOURNAL_VERSION, timeMs: Date.now(), base64, size, jsonOffset };
  autosaveServices.get().journals.put(mapId, JSON.stringify(stored));
}

/** Null if there is none that is newer than the stored map. */
export function readJournal({ id, editedMs }: StoredMap): Journal | null {
  const text = autosaveServices.get().journals.get(id);
  if (text === null) return null;
  try {
    const { version, timeMs, base64, size, jsonOffset } = JSON.parse(text) as StoredJournal;
    if (version !== JOURNAL_VERSION || timeMs < (editedMs ?? 0)) return null;
    const bytes = inflateBlock({ bytes: fromBase64(base64), size, deflated: true });
    return JSON.parse(
      new TextDecoder().decode(bytes.subarray(jsonOffset)),
      (_, value: { byteRange?: [number, number] } | null) =>
        value?.byteRange ? bytes.slice(...value.byteRange) : value,
    ) as Journal;
  } catch {
    // The stored map is whole without it.
    return null;
  }
}
