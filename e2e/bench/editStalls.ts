import type { Page } from '@playwright/test';
import type { Row } from './figure.ts';
import { longestStallMs, settle } from './probes.ts';

const MOST_STALL_MS = { move: 50, command: 200 };

/** Rows whose quantities are named by their labels. */
export const stallRows = (kinds: Record<string, keyof typeof MOST_STALL_MS>): Row[] =>
  Object.entries(kinds).map(([value, kind]) => ({
    label: `${value}: stall`,
    unit: 'ms',
    value,
    atMost: MOST_STALL_MS[kind],
  }));

export const runCommand = (page: Page, id: string): Promise<void> =>
  page.evaluate((commandId) => window.teesmith.run(commandId), id);

/** The longest stall of an action on a page at rest, until its result is drawn. */
export async function stallOf(page: Page, act: () => Promise<unknown>): Promise<number> {
  await settle(page);
  return longestStallMs(page, async () => {
    await act();
    await page.evaluate(() => window.teesmith.setView({}));
  });
}
