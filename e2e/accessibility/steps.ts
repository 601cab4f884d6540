import { expect, type Page } from '@playwright/test';
import { chooseFiles, openMap } from '../support/files.ts';
import { busyMap } from './busyMap.ts';

/** Called on each screen of a tour. `within` is a selector for the part that is new, if only a part is. */
export type Visit = (screen: string, within?: string) => Promise<void>;
export type Step = (page: Page, visit: Visit) => Promise<unknown>;

/**
 * The default export of a feature's `tour.ts`. All but `alone` share a page with the other features' steps, on which
 * the busy map is open, so a step selects what it needs and ends what it starts.
 */
export interface FeatureTour {
  /** Visits what the feature shows in the side panels and on the map. */
  readonly panels?: Step;
  /** By drawer id: fills the drawer, which is already open, and visits it. */
  readonly drawers?: Readonly<Record<string, Step>>;
  /** By dialog id: a command, or steps, that open it. It is then visited and closed. */
  readonly dialogs?: Readonly<Record<string, string | Step>>;
  /** Visits screens in a window of a phone's size. */
  readonly phone?: Step;
  /** A tour on a blank page of its own. */
  readonly alone?: Step;
}

export const PHONE = { width: 390, height: 760 };
export const [LEFT, RIGHT, DRAWER] = [
  'aside[aria-label^=Contents]',
  'aside[aria-label=Inspector]',
  '.drawer',
];

export const run = (page: Page, id: string) => page.evaluate((command) => window.teesmith.run(command), id);
export const shown = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();
export const selectRow = (page: Page, name: string | RegExp) =>
  page
    .getByRole('row', { name })
    .first()
    .click({ position: { x: 60, y: 12 } });
export const showTab = (page: Page, name: string) => page.getByRole('tab', { name }).click();
export const selectGrass = (page: Page) =>
  page
    .getByRole('row')
    .filter({ hasText: 'grass_main' })
    .last()
    .click({ position: { x: 60, y: 12 } });

export async function dismiss(page: Page): Promise<void> {
  // The tooltip of a focused button takes the first Escape.
  if (await page.getByRole('tooltip').isVisible()) await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await expect(page.locator('[role=dialog], .popover')).toHaveCount(0);
}

export async function dismissNotices(page: Page): Promise<void> {
  // In one go, since some leave by themselves.
  await page
    .locator('.notice [aria-label=Dismiss]')
    .evaluateAll((buttons: HTMLElement[]) => buttons.forEach((button) => button.click()));
}

export async function pickFile(page: Page, commandId: string, file: Parameters<Page['setInputFiles']>[1]) {
  await chooseFiles(page, file, () => run(page, commandId));
}

export async function openBusyMap(page: Page): Promise<Uint8Array> {
  const bytes = busyMap();
  // As in a browser without these pickers, which are not the page's to show.
  await page.addInitScript(() =>
    Object.assign(window, { showSaveFilePicker: undefined, showOpenFilePicker: undefined }),
  );
  await openMap(page, bytes, 'busy.map');
  await page.locator('.problem-count').first().waitFor();
  await dismissNotices(page);
  return bytes;
}

export async function selectFirstIn(page: Page, tab: string): Promise<void> {
  await showTab(page, tab);
  await page.getByRole('listbox', { name: tab }).getByRole('option').first().click();
}
