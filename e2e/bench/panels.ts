import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { readMap, writeMap, type MapDocument } from '../../src/index.ts';
import type { Bench, Row } from './figure.ts';
import { DM1 } from './maps.ts';
import { longestStallMs } from './probes.ts';

const LONGEST_STALL_MS = { input: 50, command: 200 } as const;
/** Long enough for what a key or a click sets off to have run. */
const AFTERMATH_MS = 300;

export const stallRow = (label: string, value: string, of: keyof typeof LONGEST_STALL_MS): Row => ({
  label: `${label}: stall`,
  unit: 'ms',
  value,
  atMost: LONGEST_STALL_MS[of],
});

/** Writes a changed copy of dm1, and gives its path. */
export function changedDm1(bench: Bench, name: string, change: (map: MapDocument) => MapDocument): string {
  const path = join(bench.scratch, `${name}.map`);
  writeFileSync(path, writeMap(change(readMap(readFileSync(DM1)).map)));
  return path;
}

export const runCommand = (page: Page, id: string): Promise<void> =>
  page.evaluate((command) => window.teesmith.run(command), id);

/** Find things by CSS while this runs: a search by role works on the page's thread, and would count as a stall. */
export const stallWithAftermathMs = (page: Page, act: () => Promise<unknown>): Promise<number> =>
  longestStallMs(page, async () => {
    await act();
    await page.waitForTimeout(AFTERMATH_MS);
  });

/** The longest stall while a command shows a panel, until something that `selector` finds is in it. */
export const openingStallMs = (page: Page, commandId: string, selector: string): Promise<number> =>
  stallWithAftermathMs(page, async () => {
    await runCommand(page, commandId);
    await page.locator(selector).first().waitFor();
  });
