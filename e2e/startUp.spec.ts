import type { Page } from '@playwright/test';
import { stage } from './support/editor.ts';
import { expect, test } from './support/test.ts';

const LINK = './?map=art/maps/dm1.map';
const STILL_VIEW = '#x=30&y=25&zoom=1&t=0';

/** Keeps the workspace's script from arriving until the returned function is called. */
async function holdBackWorkspace(page: Page): Promise<() => void> {
  let resolve = (): void => {};
  const promise = new Promise<void>((release) => (resolve = release));
  await page.route(/\/(editor|viewer)Bundle-[^/]+\.js$/, (route) => promise.then(() => route.continue()));
  return resolve;
}

const firstFrame = (page: Page) =>
  page.waitForFunction(() => performance.getEntriesByName('map-drawn').length > 0);

for (const viewport of [
  { width: 1000, height: 500 },
  { width: 390, height: 700 },
])
  test(`a link is drawn before the panels load, where they will leave it, ${viewport.width} px wide`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    const release = await holdBackWorkspace(page);
    await page.goto(LINK + STILL_VIEW);
    await firstFrame(page);
    const box = (await page.locator('canvas').boundingBox())!;
    const clip = { x: box.x + 20, y: box.y + box.height / 2 - 40, width: 120, height: 40 };
    const picture = await page.screenshot({ clip });
    release();
    await expect(page.getByTestId('clock')).toBeVisible();
    expect(await stage(page).boundingBox()).toEqual(box);
    expect((await page.screenshot({ clip })).equals(picture)).toBe(true);
  });

test('Ctrl+S before the panels load saves the map, and not the page', async ({ page }) => {
  const release = await holdBackWorkspace(page);
  await page.goto(LINK + STILL_VIEW);
  await firstFrame(page);
  await page.keyboard.press('ControlOrMeta+s');
  const download = page.waitForEvent('download');
  release();
  expect((await download).suggestedFilename()).toBe('dm1.map');
});

test('the viewer loads neither the editor nor the entities, and its workers do not rehearse', async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      postMessage(job, transfer) {
        performance.mark(`job ${job.name}`);
        super.postMessage(job, transfer);
      }
    };
  });
  await page.goto(`${LINK}&embed=1${STILL_VIEW}`);
  await expect(page.getByTestId('clock')).toBeVisible();
  const names = await page.evaluate(() => performance.getEntries().map(({ name }) => name));
  expect(names).toContain('job indexMap');
  expect(names.filter((name) => /editorBundle|art\/editor\/|job rehearse/.test(name))).toEqual([]);
});
