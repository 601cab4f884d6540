import { jobs } from './jobs.ts';
import type { JobContext } from './protocol.ts';
import type { JobRunner } from './runner.ts';

/** Runs jobs on the calling thread. It blocks the page, so it is for when workers have failed. */
export const inlineRunner: JobRunner = {
  async run(name, input, options) {
    const job = jobs[name] as (input: unknown, context: JobContext) => never;
    return job(input, { progress: (fraction) => options?.onProgress?.(fraction), transfer: () => undefined });
  },
};
