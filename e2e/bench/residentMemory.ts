import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';

const POLL_MS = 20;

function residentMB(pid: number): number {
  try {
    return Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0) / 1000;
  } catch {
    // The process of an earlier page may end at any time.
    return 0;
  }
}

/**
 * By how much the page's process grows at most during `act`. Unlike the heap, that counts workers, canvases and
 * elements too. It needs Linux.
 */
export async function peakGrowthMB(page: Page, act: () => Promise<unknown>): Promise<number> {
  const devtools = await page.context().browser()!.newBrowserCDPSession();
  const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
  await devtools.detach();
  const pids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const before = pids.map(residentMB);
  if (!before.some(Boolean)) throw new Error('The memory of processes can be read only on Linux.');
  let peakMB = 0;
  const read = (): void => {
    peakMB = Math.max(peakMB, ...pids.map((pid, at) => residentMB(pid) - before[at]));
  };
  const timer = setInterval(read, POLL_MS);
  await act().finally(() => clearInterval(timer));
  read();
  return peakMB;
}
