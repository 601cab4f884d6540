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

/** One reporter for each part of a task, which together report its whole. */
export function splitProgress(
  weights: readonly number[],
  onProgress?: (fraction: number) => void,
): ((fraction: number) => void)[] {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  let done = 0;
  return weights.map((weight) => {
    let reported = 0;
    return (fraction) => {
      done += (fraction - reported) * weight;
      reported = fraction;
      if (total > 0) onProgress?.(Math.min(1, done / total));
    };
  });
}
