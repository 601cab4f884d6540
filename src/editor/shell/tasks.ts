import { createStore } from 'zustand/vanilla';

export interface TaskControls {
  readonly signal: AbortSignal;
  readonly onProgress: (fraction: number) => void;
}

export interface Task {
  readonly id: number;
  readonly label: string;
  readonly fraction: number;
  readonly cancel: () => void;
}

export const taskStore = createStore<{ tasks: readonly Task[] }>(() => ({ tasks: [] }));

/** Rejects once the signal aborts. It is for a race with work that cannot be cancelled itself. */
export function whenAborted(signal: AbortSignal): Promise<never> {
  return new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));
}

const QUIET_MS = 200;
let lastTaskId = 0;

/** Runs slow work. Once it has taken long enough to notice, it shows progress and can be cancelled, also by `unwanted`. */
export async function runTask<Result>(
  label: string,
  work: (controls: TaskControls) => Promise<Result>,
  unwanted?: AbortSignal,
): Promise<Result> {
  const controller = new AbortController();
  let task: Task = { id: ++lastTaskId, label, fraction: 0, cancel: () => controller.abort() };
  let shown = false;
  const show = (visible: boolean): void => {
    if (!visible && !shown) return;
    shown = visible;
    const others = taskStore.getState().tasks.filter(({ id }) => id !== task.id);
    taskStore.setState({ tasks: visible ? [...others, task].sort((a, b) => a.id - b.id) : others });
  };
  const timer = setTimeout(() => show(true), QUIET_MS);
  const onProgress = (fraction: number): void => {
    task = { ...task, fraction };
    show(shown);
  };
  try {
    const signal = unwanted ? AbortSignal.any([controller.signal, unwanted]) : controller.signal;
    return await work({ signal, onProgress });
  } finally {
    clearTimeout(timer);
    show(false);
  }
}
