import type { JobInput, JobName, JobOutput } from './jobs.ts';

export interface TaskOptions {
  readonly signal?: AbortSignal;
  readonly onProgress?: (fraction: number) => void;
}

export interface RunOptions extends TaskOptions {
  /** Moved instead of copied. Copying a view copies the whole of its buffer, so send slices. */
  readonly transfer?: readonly (Transferable | ArrayBufferLike)[];
  /** Higher starts sooner; the default is 0. Jobs of equal priority start in order. */
  readonly priority?: number;
}

/** The pool, as seen by tasks that are made of several jobs. */
export interface JobRunner {
  run<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    options?: RunOptions,
  ): Promise<JobOutput<Name>>;
}

/** Each report repaints the page, which on a machine without a GPU takes time from the task itself. */
const REPORT_EVERY_MS = 250;

/** One reporter for each part of a task, which together report its whole. */
export function splitProgress(
  weights: readonly number[],
  onProgress?: (fraction: number) => void,
): ((fraction: number) => void)[] {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  let done = 0;
  let reportedAtMs = -Infinity;
  return weights.map((weight) => {
    let reported = 0;
    return (fraction) => {
      done += (fraction - reported) * weight;
      reported = fraction;
      const share = Math.min(1, done / total);
      if (total === 0 || (share < 1 - 1e-9 && Date.now() - reportedAtMs < REPORT_EVERY_MS)) return;
      reportedAtMs = Date.now();
      onProgress?.(share);
    };
  });
}
