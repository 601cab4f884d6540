import { imageJobs } from './imageJobs.ts';
import { mapJobs } from './mapJobs.ts';
import { rehearse } from './rehearse.ts';
import { byteJobs } from './byteJobs.ts';

export const jobs = { ...mapJobs, ...imageJobs, ...byteJobs, rehearse };

export type JobName = keyof typeof jobs;
export type JobInput<Name extends JobName> = Parameters<(typeof jobs)[Name]>[0];
export type JobOutput<Name extends JobName> = Awaited<ReturnType<(typeof jobs)[Name]>>;
