import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { PNG } from 'pngjs';
import { stockMapPath } from '../src/testing/corpus.ts';
import { chooseMenu, lookAt, stage, typeInto } from './support/editor.ts';
import { exportedBytes, openMap } from './support/files.ts';
import { expect, test } from './support/test.ts';

const DM1 = 'art/maps/dm1.map';
const viewOf = (page) =>
  Object.fromEntries(
    [...new URLSearchParams(new URL(page.url()).hash.slice(1))].map(([name, value]) => [name, Number(value)]),
  );

async function hoverCentre(page) {
  const box = await stage(page).boundingBox();
  await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
}

test('a link opens its view, and the address follows minimap, go to, wheel and scrubber', async ({
  page,
}) => {
  await page.goto(`./?map=${DM1}#x=20.5&y=30.5&zoom=2&t=1500`);
  await expect(page.getByTestId('clock')).toHaveText('1.5 s');
  await hoverCentre(page);
  await expect(page.getByTestId('cell-status')).toContainText('20, 30');

  await page.mouse.wheel(0, -100);
  await expect.poll(() => viewOf(page).zoom).toBeCloseTo(2 / 1.15, 2);
  await page.getByRole('img', { name: 'Minimap' }).click();
  await expect.poll(() => Math.round(viewOf(page).x)).toBe(30);
  await page.keyboard.press('j');
  await typeInto(page, 'Tile x, y', '7 9');
  await expect.poll(() => viewOf(page)).toMatchObject({ x: 7.5, y: 9.5 });
  await page.getByRole('slider', { name: 'Time' }).press('ArrowRight');
  await expect.poll(() => viewOf(page).t).toBe(1510);

  await chooseMenu(page, 'File', 'Link to this view');
  await expect(page.getByRole('textbox', { name: 'Link', exact: true })).toHaveValue(page.url());
});

test('a fine wheel zooms once it is called a mouse, and Cmd lets go of a held key', async ({ page }) => {
  await page.goto(`./?map=${DM1}#x=20.5&y=30.5&zoom=2&t=1500`);
  await expect(page.getByTestId('clock')).toHaveText('1.5 s');
  await chooseMenu(page, 'View', 'Scrolling', 'Mouse: scrolling zooms');
  await hoverCentre(page);
  await page.mouse.wheel(0, -20);
  await expect.poll(() => viewOf(page).zoom).toBeCloseTo(2 / 1.15 ** 0.5, 2);

  // As on a Mac, D never comes up. The address follows the view only once that has come to rest.
  await page.keyboard.down('d');
  await page.waitForTimeout(100);
  await page.keyboard.press('Meta');
  await expect.poll(() => viewOf(page).x).toBeGreaterThan(21);
});

test('an embedded viewer pans but cannot edit', async ({ page }) => {
  await page.goto(`./?map=${DM1}&embed=1#x=20&y=20&zoom=1&t=0`);
  await expect(page.getByRole('link', { name: 'Open in Teesmith' })).toBeVisible();
  expect(await stage(page).boundingBox()).toEqual({ x: 0, y: 0, ...page.viewportSize() });
  const map = await lookAt(page, [20, 20]);
  await map.drag(
    [
      [25, 20],
      [15, 20],
    ],
    'Shift',
  );
  await expect.poll(() => Math.round(viewOf(page).x)).toBe(30);
  await expect(page.evaluate(() => window.teesmith.setTile('game', 1, 1, { id: 2 }))).rejects.toThrow(
    /read-only/,
  );
  expect(readFileSync('public/' + DM1).equals(await exportedBytes(page))).toBe(true);
});

test('a link that fails says why', async ({ page }) => {
  const server = createServer(({ url }, response) => {
    if (url !== '/private.map') response.setHeader('access-control-allow-origin', '*');
    if (url === '/huge.map') response.writeHead(200, { 'content-length': 2 ** 31 }).write('DATA');
    else response.writeHead(url === '/gone.map' ? 404 : 200).end('x');
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  try {
    for (const [name, reason] of [
      ['gone', /no file at that address \(404\)/],
      ['private', /CORS/],
      ['huge', /too large.* MiB/],
    ] as const) {
      await page.goto(`./?map=http://127.0.0.1:${server.address().port}/${name}.map`);
      await expect(page.getByRole('alert')).toContainText(reason);
    }
  } finally {
    server.closeAllConnections();
    server.close();
  }
});

test('each view switch changes the picture, and is remembered', async ({ page }) => {
  await openMap(page, stockMapPath('maps/dm1.map'));
  await page.keyboard.press('p');
  await page.keyboard.press('Shift+M');
  const pictures = new Set<string>();
  const switches = [
    'Grid',
    'Tile ids',
    'Proof frames',
    'Menu proof',
    'Detail layers',
    'In-game parallax zoom',
  ];
  for (const name of [null, ...switches]) {
    if (name === 'Grid') await page.keyboard.press('Control+g');
    else if (name === 'Tile ids') await chooseMenu(page, 'View', 'Grid and ids', name);
    else if (name) await chooseMenu(page, 'View', name);
    await lookAt(page, [30, 25], 1.15);
    pictures.add((await stage(page).screenshot()).toString('base64'));
  }
  expect(pictures.size).toBe(switches.length + 1);
  await page.reload();
  await openMap(page, stockMapPath('maps/dm1.map'));
  await expect(page.getByRole('button', { name: 'Grid', exact: true })).toHaveAttribute(
    'aria-pressed',
    'true',
  );
});

test('the whole map exports as a PNG at the chosen scale', async ({ page }) => {
  await openMap(page, stockMapPath('maps/dm1.map'));
  await page.keyboard.press('p');
  await page.keyboard.press('F10');
  await page.getByRole('button', { name: 'Area' }).click();
  await page.getByRole('option', { name: 'The whole map' }).click();
  await page.getByRole('button', { name: 'Scale' }).click();
  await page.getByRole('option', { name: /^4 px a tile/ }).click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Export PNG' }).click(),
  ]);
  const picture = PNG.sync.read(readFileSync(await download.path()));
  expect([download.suggestedFilename(), picture.width, picture.height]).toEqual(['dm1.png', 240, 200]);
  expect(new Set(picture.data).size).toBeGreaterThan(100);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true });

  test('one finger pans, two pinch, and nothing spills off the screen', async ({ page }) => {
    await page.goto(`./?map=${DM1}#x=30&y=25&zoom=1&t=0`);
    await stage(page).waitFor();
    const devtools = await page.context().newCDPSession(page);
    const swipe = async (from: number[], to: number[]) => {
      const fingers = (xs: number[]) => xs.map((x, id) => ({ x, y: 350, id }));
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers(from) });
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: fingers(to) });
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    };
    await swipe([145, 245], [95, 295]);
    await expect.poll(() => viewOf(page)).toMatchObject({ x: 30, zoom: 0.5 });
    await swipe([300], [100]);
    await expect.poll(() => viewOf(page).x).toBeGreaterThan(33);
    await page.getByRole('button', { name: 'Layers', exact: true }).tap();
    await expect(page.getByRole('treegrid')).toBeInViewport();
    await expect(page.getByRole('button', { name: 'Save' })).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.body.scrollWidth)).toBe(390);
  });
});
