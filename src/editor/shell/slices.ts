import type { Steps } from '../../model/steps.ts';
import { pause } from './pause.ts';
import type { TaskControls } from './tasks.ts';

const SLICE_MS = 25;
/** Each report repaints the page. */
const REPORT_EVERY_MS = 250;

/** Takes steps until they end or the time is up. */
function takeSlice<Result>(steps: Steps<Result>, sliceMs = SLICE_MS): IteratorResult<number, Result> {
  const endMs = performance.now() + sliceMs;
  let next = steps.next();
  while (!next.done && performance.now() < endMs) next = steps.next();
  return next;
}

/** Runs long work on the main thread, and lets input and frames in between. Rejects once it is cancelled. */
export async function inSlices<Result>(
  steps: Steps<Result>,
  { signal, onProgress }: Partial<TaskControls> = {},
  sliceMs = SLICE_MS,
): Promise<Result> {
  for (let reportedMs = -Infinity; ;) {
    signal?.throwIfAborted();
    const next = takeSlice(steps, sliceMs);
    if (next.done) return next.value;
    if (performance.now() - reportedMs >= REPORT_EVERY_MS) {
      reportedMs = performance.now();
      onProgress?.(next.value);
    }
    await pause();
  }
}
