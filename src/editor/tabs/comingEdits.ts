import { stateId } from '../../edit/history.ts';
import { notify } from '../shell/notices.ts';
import { findTab, restingMap, tabStore, updateTab, type ComingEdit, type MapTab } from './tabs.ts';
import { whenAborted } from '../shell/tasks.ts';

export function stillOpen(tabId: string): MapTab {
  const tab = findTab(tabId);
  if (!tab) throw new Error('The map was closed before the edit could be made.');
  return tab;
}

const allEnded = (edits: readonly ComingEdit[]): Promise<unknown> =>
  Promise.all(edits.map(({ ended }) => ended));

export interface ComingOptions {
  readonly tabId: string;
  /** It completes the latest step, so undo takes back both at once. */
  readonly isFollowUp?: boolean;
  /** It starts once the edits that were asked for before it have ended. */
  readonly waitsItsTurn?: boolean;
}

/**
 * For work that ends in an edit. To the person that edit is made already, so saving waits for it, undo takes it back
 * and closing the map asks first. `work` must make no edit once its signal has aborted.
 */
export function comingEdit<Result>(
  label: string,
  work: (signal: AbortSignal) => Promise<Result>,
  { tabId, isFollowUp = false, waitsItsTurn }: ComingOptions,
): Promise<Result> {
  const tab = stillOpen(tabId);
  const controller = new AbortController();
  const cancel = (): void => controller.abort();
  const stopWatching = tabStore.subscribe(() => findTab(tabId) || cancel());
  const start = async (): Promise<Result> => {
    if (waitsItsTurn && tab.comingEdits.length > 0) {
      await Promise.race([allEnded(tab.comingEdits), whenAborted(controller.signal)]);
      if (!isFollowUp) coming.afterStateId = stateId(stillOpen(tabId).history);
    }
    return work(controller.signal);
  };
  const done = start().finally(() => {
    stopWatching();
    forget(tabId, [coming]);
  });
  const ended = done.catch(() => undefined);
  const coming: ComingEdit = { label, isFollowUp, afterStateId: stateId(tab.history), cancel, ended };
  updateTab({ comingEdits: [...stillOpen(tabId).comingEdits, coming] }, tabId);
  return done;
}

function forget(tabId: string, gone: readonly ComingEdit[]): void {
  const listed = findTab(tabId)?.comingEdits ?? [];
  if (listed.some((each) => gone.includes(each)))
    updateTab({ comingEdits: listed.filter((each) => !gone.includes(each)) }, tabId);
}

function stop(tab: MapTab, edits: readonly ComingEdit[]): void {
  forget(tab.id, edits);
  for (const { cancel, label, isFollowUp } of edits) {
    cancel();
    if (!isFollowUp) notify('info', `"${label}" was stopped before it changed the map.`);
  }
}

/** Stops the last thing that the person did, if that is an edit still to come. Steps get rising ids. */
export function stopLatestComingEdit(tab: MapTab): boolean {
  const latest = tab.comingEdits.findLast(({ isFollowUp }) => !isFollowUp);
  if (!latest || latest.afterStateId < stateId(tab.history)) return false;
  stop(tab, [latest]);
  return true;
}

/** After going back in the history. An edit that landed now would also drop the steps that can be redone. */
export function stopUndoneComingEdits(tab: MapTab): void {
  const undone = tab.comingEdits.filter(({ afterStateId }) => afterStateId > stateId(tab.history));
  stop(tab, undone);
}

/** The tab as given, or with the map that it has once the edits that are on their way are made or given up. */
export async function withComingEdits(tab: MapTab): Promise<MapTab> {
  // An edit's follow-up is announced in a microtask.
  await Promise.resolve();
  const listed = (): readonly ComingEdit[] => findTab(tab.id)?.comingEdits ?? [];
  let awaited = [...tab.comingEdits, ...listed()];
  if (awaited.length === 0) return tab;
  for (; awaited.length > 0; awaited = [...listed()]) await allEnded(awaited);
  const now = findTab(tab.id) ?? tab;
  return { ...tab, map: restingMap(now), history: now.history };
}
