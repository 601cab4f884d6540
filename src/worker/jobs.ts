import { imageJobs } from './imageJobs.ts';
import { mapJobs } from './mapJobs.ts';
import { rehearse } from './rehearse.ts';
import { automapJobs } from './automapJobs.ts';
import { byteJobs } from './byteJobs.ts';
import { checkJobs } from './checkJobs.ts';
import { diffJobs } from './diffJobs.ts';
import { dressJobs } from './dressJobs.ts';
import { demoJobs } from './demoJobs.ts';
import { soundJobs } from './soundJobs.ts';
import { runJobs } from './runJobs.ts';
import { toolkitJobs } from './toolkitJobs.ts';

export const jobs = {
  ...mapJobs,
  ...imageJobs,
  ...byteJobs,
  ...demoJobs,
  ...runJobs,
  ...toolkitJobs,
  ...diffJobs,
  ...checkJobs,
  ...dressJobs,
  ...automapJobs,
  ...soundJobs,
  rehearse,
};

export type JobName = keyof typeof jobs;
export type JobInput<Name extends JobName> = Parameters<(typeof jobs)[Name]>[0];
export type JobOutput<Name extends JobName> = Awaited<ReturnType<(typeof jobs)[Name]>>;
