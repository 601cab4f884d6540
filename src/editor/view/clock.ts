import { createStore } from 'zustand/vanilla';

interface ClockState {
  readonly playing: boolean;
  readonly speed: number;
  /** The map's time at the moment `sinceMs` of `performance.now()`. */
  readonly timeMs: number;
  readonly sinceMs: number;
}

/** Changes only on play, pause and seek. Ask `clockTimeMs` for the running time. */
export const clockStore = createStore<ClockState>(() => ({
  playing: true,
  speed: 1,
  timeMs: 0,
  sinceMs: performance.now(),
}));

export function clockTimeMs(): number {
  const { playing, speed, timeMs, sinceMs } = clockStore.getState();
  return playing ? timeMs + (performance.now() - sinceMs) * speed : timeMs;
}

export function setClock(fields: Partial<Omit<ClockState, 'sinceMs'>>): void {
  clockStore.setState({ timeMs: clockTimeMs(), sinceMs: performance.now(), ...fields });
}
