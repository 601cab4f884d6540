import type { Job, JobContext, JobFailure, JobReply, JobRequest } from './protocol.ts';

const PROGRESS_STEP = 0.02;

function describe(error: unknown): JobFailure {
  if (!(error instanceof Error)) return { name: 'Error', message: String(error) };
  const code = 'code' in error && typeof error.code === 'string' ? error.code : undefined;
  return { name: error.name, message: error.message, code };
}

/** Runs one request, and always ends with a `done` or a `failed` reply. */
export async function serveJob(
  registry: Readonly<Record<string, Job<never, unknown>>>,
  { name, input }: JobRequest,
  reply: (message: JobReply, transfer: ArrayBufferLike[]) => void,
): Promise<void> {
  const buffers = new Set<ArrayBufferLike>();
  let reported = 0;
  const context: JobContext = {
    progress(fraction) {
      if (fraction - reported < PROGRESS_STEP) return;
      reported = fraction;
      reply({ type: 'progress', fraction }, []);
    },
    transfer: (...moved) => moved.forEach((buffer) => buffers.add(buffer)),
  };
  try {
    const output = await registry[name](input as never, context);
    reply({ type: 'done', output }, [...buffers]);
  } catch (error) {
    reply({ type: 'failed', failure: describe(error) }, []);
  }
}
