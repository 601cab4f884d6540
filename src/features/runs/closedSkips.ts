import { perTab } from '../../editor/tabs/perTab.ts';
import { activeTab, type MapTab } from '../../editor/tabs/tabs.ts';
import { keptRuns, runStore, type Skip } from './runState.ts';
import { isCurrent } from './simulateAgain.ts';

type Listener = (tab: MapTab, skip: Skip) => void;

const listeners = new Set<Listener>();

/** The kept skips that worked when they were last tried between two edits. */
const workingStore = perTab(() => ({ ids: new Set<string>() }));

/** Calls the listener once when an edit makes a kept skip stop working. Returns what stops it. */
export function onSkipClosed(listener: Listener): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export function announceClosedSkips(): void {
  const tab = activeTab();
  // A stroke may yet be cancelled.
  if (!tab || tab.gesture) return;
  const { ids } = workingStore.stateIn(tab);
  for (const named of keptRuns.in(tab) ?? []) {
    const outcome = runStore.stateIn(tab).outcomes[named.id];
    if (!named.skip || !outcome?.path || !isCurrent(outcome, named, tab.map)) continue;
    if (!outcome.verdict.failure) ids.add(named.id);
    else if (ids.delete(named.id)) for (const listener of listeners) listener(tab, named.skip);
  }
}
