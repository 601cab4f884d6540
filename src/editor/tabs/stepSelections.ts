import { shallow } from 'zustand/vanilla/shallow';
import type { History, Step } from '../../edit/history.ts';
import type { TabStore } from './perTab.ts';
import { requireTab } from './tabs.ts';

const reselections = new WeakMap<Step, (isUndone: boolean) => void>();

/**
 * Runs an action that edits and then selects other things, such as the copies that it made. Undo and redo of its step
 * take the selection back and forth, unless something else was selected in between.
 */
export function withSelectionInStep<State>(
  store: TabStore<State>,
  selectionOf: (state: State) => Partial<State>,
  action: () => void,
): void {
  const selection = (): Partial<State> => selectionOf(store.getState());
  const [{ history }, before] = [requireTab(), selection()];
  action();
  const [step, after] = [requireTab().history.steps.at(-1), selection()];
  if (!step || history.steps.includes(step)) return;
  reselections.set(step, (isUndone) => {
    if (shallow(selection(), isUndone ? after : before)) store.setState(isUndone ? before : after);
  });
}

/** `history` is as it was before going to that position. */
export function reselectAtStep({ steps, position: from }: History, position: number): void {
  for (const step of steps.slice(position, from).reverse()) reselections.get(step)?.(true);
  for (const step of steps.slice(from, position)) reselections.get(step)?.(false);
}
