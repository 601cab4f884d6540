import { imageJobs } from './imageJobs.ts';
import { mapJobs } from './mapJobs.ts';

export const jobs = { ...mapJobs, ...imageJobs };

export type JobName = keyof typeof jobs;
export type JobInput<Name extends JobName> = Parameters<(typeof jobs)[Name]>[0];
export type JobOutput<Name extends JobName> = Awaited<ReturnType<(typeof jobs)[Name]>>;
