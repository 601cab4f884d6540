import type { MapDocument } from '../../model/document.ts';
import { movedOnto } from './editing.ts';
import { NEVER_SAVED_ID, findTab, restingMap, updateTab } from './tabs.ts';

/**
 * Shows a shared map as others have left it. Their edits come with their follow-ups done, so none runs here.
 * A gesture goes on, on top of them.
 */
export function receiveMap(tabId: string, map: MapDocument): void {
  const tab = findTab(tabId);
  if (!tab || map === restingMap(tab)) return;
  const { history, gesture, shared } = tab;
  // Merging undoes the last step chunk by chunk, which is right only on the map that the step left.
  const last = history.steps[history.position - 1];
  const steps = last?.mergeKey
    ? history.steps.with(history.position - 1, { ...last, mergeKey: undefined })
    : history.steps;
  updateTab(
    {
      history: { ...history, steps },
      ...(!shared?.refusal && { savedStateId: NEVER_SAVED_ID }),
      ...(gesture ? movedOnto(map, gesture) : { map }),
    },
    tabId,
  );
}
