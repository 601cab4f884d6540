import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { ROUTES } from '../src/room/protocol.ts';
import { makeRoom } from '../src/testing/roomClient.ts';
import { startHost } from '../src/testing/roomHost.ts';
import { expectDm1WithArt } from './support/pictures.ts';
import { expect, test } from './support/test.ts';

const SUB_PATH = '/~some one/teesmith/';
// Browsers insist on these three. Everything else goes out as plain bytes.
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

/** The least that a static host does. It notes each address that it has no file for. */
function plainHost(missed: string[]): Server {
  return createServer((request, response) => {
    const path = decodeURIComponent(new URL(request.url!, 'http://127.0.0.1').pathname);
    const file = path.startsWith(SUB_PATH) ? path.slice(SUB_PATH.length) || 'index.html' : '';
    readFile(join(process.env.TEESMITH_E2E_SITE!, file)).then(
      (bytes) =>
        response
          .writeHead(200, { 'Content-Type': TYPES[extname(file)] ?? 'application/octet-stream' })
          .end(bytes),
      () => {
        missed.push(path);
        response.writeHead(404).end();
      },
    );
  }).listen(0, '127.0.0.1');
}

test.use({ serviceWorkers: 'allow', viewport: { width: 1100, height: 600 }, reducedMotion: 'reduce' });

test(
  'samples, art, workers, links and the offline copy work from a sub-path of a plain host',
  { tag: '@long' },
  async ({ page }) => {
    const missed: string[] = [];
    const host = plainHost(missed);
    await once(host, 'listening');
    const site = new URL(SUB_PATH, `http://127.0.0.1:${(host.address() as AddressInfo).port}`).href;
    try {
      await page.goto(site);
      const credits = await page
        .locator('a[href$="CREDITS.txt"]')
        .evaluate((link: HTMLAnchorElement) => link.href);
      expect(await (await fetch(credits)).text()).toContain('Creative Commons');
      await page.getByRole('button', { name: /^dm1/ }).click();
      await expectDm1WithArt(page);
      expect(page.workers().filter((worker) => worker.url().startsWith(site))).not.toEqual([]);
      await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 90_000 });
    } finally {
      host.close().closeAllConnections();
    }
    expect(missed).toEqual([]);

    await page.goto(`${site}?map=art/maps/dm1.map&embed=1#x=20&y=20&zoom=1&t=0`);
    await expectDm1WithArt(page);
    const link = page.getByRole('link', { name: 'Open in Teesmith' });
    expect(await link.evaluate((anchor: HTMLAnchorElement) => anchor.href)).toContain(`${site}?map=`);
  },
);

test('on a host, the policy lets the page open its own socket only, and the offline copy leaves rooms alone', async ({
  page,
  pageErrors,
}) => {
  const host = await startHost();
  try {
    const room = await makeRoom(host.url);
    await page.goto(host.url);
    const opens = (url: string): Promise<boolean> =>
      page.evaluate(
        (address) =>
          new Promise<boolean>((resolve) => {
            const socket = new WebSocket(address);
            socket.onopen = () => resolve(true);
            socket.onerror = () => resolve(false);
          }),
        url.replace('http', 'ws') + ROUTES.socket(room.id),
      );
    expect(await opens(host.url)).toBe(true);
    expect(await opens(host.url.replace('127.0.0.1', 'localhost'))).toBe(false);
    await expect.poll(() => pageErrors).toEqual([expect.stringContaining('ws://localhost')]);
    pageErrors.length = 0;

    await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 90_000 });
    const answered = page.waitForResponse(host.url + ROUTES.rooms);
    await page.evaluate((route) => fetch(route).then((response) => response.text()), ROUTES.rooms);
    expect([(await answered).status(), (await answered).fromServiceWorker()]).toEqual([200, false]);
  } finally {
    await host.close();
  }
});
