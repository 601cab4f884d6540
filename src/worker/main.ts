import { jobs } from './jobs.ts';
import type { JobRequest } from './protocol.ts';
import { serveJob } from './serveJob.ts';

self.addEventListener('message', ({ data }: MessageEvent<JobRequest>) => {
  void serveJob(jobs, data, (reply, transfer) =>
    self.postMessage(reply, { transfer: transfer as ArrayBuffer[] }),
  );
});
