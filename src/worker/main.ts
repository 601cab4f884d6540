import { getFirstTransferOver } from './firstTransfer.ts';
import { imageJobs } from './imageJobs.ts';
import { mapJobs } from './mapJobs.ts';
import type { Job, JobRequest, WorkerMessage } from './protocol.ts';
import { serveJob } from './serveJob.ts';

const OTHER_JOBS_DELAY_MS = 2000;

const tell = (message: WorkerMessage, transfer: ArrayBufferLike[] = []): void =>
  self.postMessage(message, { transfer: transfer as ArrayBuffer[] });

getFirstTransferOver();

/** Gives the lock's name once it is held, or null on a page without locks. */
const lockForLife = new Promise<string | null>((resolve, reject) => {
  const lockName = `teesmith-worker:${crypto.randomUUID()}`;
  navigator.locks.request(lockName, () => new Promise(() => resolve(lockName))).catch(reject);
}).catch(() => null);

const announced = lockForLife.then((lockName) => tell({ type: 'alive', lockName }));

const openingJobs = { ...mapJobs, ...imageJobs };

/** The first map of a visit does not wait for the code of the other jobs. */
const loadJobs = async (name: string): Promise<Record<string, Job<never, unknown>>> =>
  name in openingJobs ? openingJobs : (await import('./jobs.ts')).jobs;

// They follow unasked, as the server may be gone by the time that one is wanted. That job would report a failure.
setTimeout(() => void import('./jobs.ts').catch(() => undefined), OTHER_JOBS_DELAY_MS);

// A job waits for the lock, since the page would not notice the end of a worker that has none yet.
self.addEventListener('message', ({ data }: MessageEvent<JobRequest>) => {
  void announced.then(() => {
    tell({ type: 'started' });
    const job: Job<never, unknown> = async (input, context) =>
      (await loadJobs(data.name))[data.name](input, context);
    return serveJob({ [data.name]: job }, data, tell);
  });
});
