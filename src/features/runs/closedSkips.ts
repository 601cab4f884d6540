import type { MapTab } from '../../editor/tabs/tabs.ts';
import type { Skip } from './runState.ts';

type Listener = (tab: MapTab, skip: Skip) => void;

const listeners = new Set<Listener>();

/** Calls the listener once when an edit makes a kept skip stop working. Returns what stops it. */
export function onSkipClosed(listener: Listener): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}
