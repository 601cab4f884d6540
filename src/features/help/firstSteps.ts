import { createStore } from 'zustand/vanilla';

export const STEP_IDS = ['paint', 'play', 'dress'] as const;
export type StepId = (typeof STEP_IDS)[number];

/** Which of the three things to try have been done in this browser. */
export const firstStepStore = createStore(() => ({
  paint: false,
  play: false,
  dress: false,
  isDismissed: false,
}));

export function offersFirstSteps(): boolean {
  const state = firstStepStore.getState();
  return !state.isDismissed && !STEP_IDS.every((id) => state[id]);
}

export const dismissFirstSteps = (): void => firstStepStore.setState({ isDismissed: true });
