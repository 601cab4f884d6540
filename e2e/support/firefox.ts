// Stand-ins for what Playwright cannot do in a stock Firefox, which it drives over WebDriver BiDi.
import { mkdirSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, type Locator, type Page } from '@playwright/test';
import type { Point } from '../../src/model/records.ts';

export const isFirefox = (): boolean => test.info().project.use.browserName === 'firefox';

/** The hash of `body {}`, a style that Playwright adds for each screenshot and that the page's policy blocks. */
export const SCREENSHOT_STYLE_HASH = 'sha256-YjaKGiklmzC6wjXA513HAMmzus8VE61XCOT+SmwNZWA=';

/** Nothing can drag from the desktop. A file input gets the files, and a script fires the events. */
export async function dropByEvents(page: Page, files: string[], point: Point): Promise<void> {
  const input = await page.evaluateHandle(() =>
    document.body.appendChild(
      Object.assign(document.createElement('input'), { type: 'file', multiple: true, hidden: true }),
    ),
  );
  await input.setInputFiles(files);
  await input.evaluate((element, { x, y }) => {
    const dataTransfer = new DataTransfer();
    for (const file of element.files!) dataTransfer.items.add(file);
    element.remove();
    const init = { dataTransfer, clientX: x, clientY: y, bubbles: true, cancelable: true };
    for (const type of ['dragenter', 'dragover', 'drop'])
      document.elementFromPoint(x, y)!.dispatchEvent(new DragEvent(type, init));
  }, point);
}

/** `fill` sets the value in a way that React does not notice. */
export async function fillByKeys(field: Locator, text: string): Promise<void> {
  await field.press('ControlOrMeta+a');
  await (text ? field.pressSequentially(text) : field.press('Delete'));
}

/** No event announces a download, so this watches the folder, and gives the path of the file that `start` brings. */
export async function downloadInFolder(start: () => Promise<void>): Promise<string> {
  const folder = test.info().project.use.launchOptions!.downloadsPath!;
  mkdirSync(folder, { recursive: true });
  const earlier = readdirSync(folder);
  await start();
  // Firefox makes an empty file, writes a .part file beside it, and then moves that over it.
  const finished = (): string | undefined =>
    readdirSync(folder)
      .filter((name) => !earlier.includes(name) && !name.endsWith('.part'))
      .map((name) => join(folder, name))
      .find((path) => statSync(path, { throwIfNoEntry: false })?.size);
  await expect.poll(finished, 'a finished download').toBeDefined();
  return finished()!;
}
