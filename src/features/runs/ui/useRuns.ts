import { useSyncExternalStore } from 'react';
import { useStore } from 'zustand';
import { keptRuns, runStore, type NamedRun } from '../runState.ts';

/** Those of the active map, in the order of `runsIn`. */
export function useRuns(): NamedRun[] {
  const loose = useStore(runStore, (state) => state.loose);
  const kept = useSyncExternalStore(keptRuns.subscribe, keptRuns.get) ?? [];
  return [...(loose ? [loose] : []), ...kept];
}
