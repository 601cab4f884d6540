import { spawn, type ChildProcess } from 'node:child_process';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { readMap } from '../../../src/mapfile/index.ts';
import { formatAddress, parseAddress } from '../../../src/net/address.ts';
import { GameClient } from '../../../src/net/gameClient.ts';
import { placeBuiltCli } from '../../../src/testing/builtCli.ts';
import { stockMapPath } from '../../../src/testing/corpus.ts';
import { startServer } from '../../../src/testing/gameServers.ts';
import { changedCells, lookAt, pickByName, stage, type Tile } from '../../support/editor.ts';
import { dropFiles, exportedBytes } from '../../support/files.ts';
import { expect, test } from '../../support/test.ts';

const SLOW = { timeout: 20_000 };
const stockMap = (name: string) => readFileSync(stockMapPath(`maps/${name}.map`));
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const cleanUps: (() => unknown)[] = [];
let dist: string, script: string;

test.use({ serviceWorkers: 'allow' });
test.beforeAll(async () => {
  dist = mkdtempSync(join(tmpdir(), 'teesmith-cli-'));
  script = await placeBuiltCli(dist);
  symlinkSync(process.env.TEESMITH_E2E_SITE!, join(dist, 'web'), 'junction');
  writeFileSync(join(dist, 'package.json'), '{"type": "module"}');
  mkdirSync(join(dist, 'tmp'));
});
test.afterEach(() => Promise.all(cleanUps.splice(0).map((cleanUp) => cleanUp())));
test.afterAll(() => rmSync(dist, { recursive: true, force: true }));

async function serve(page: Page, ...args: string[]): Promise<ChildProcess> {
  const env = { ...process.env, TMPDIR: join(dist, 'tmp') };
  const command = spawn(process.execPath, [script, 'serve', '--port', '0', ...args], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  cleanUps.push(() => command.kill());
  const [output] = await once(command.stdout, 'data');
  await page.goto(/http:\S+/.exec(String(output))![0]);
  return command;
}

/** Joins the game, and gives the list of the maps that this player downloads. */
async function play(address: string, name: string): Promise<Uint8Array[]> {
  const client = await GameClient.connect(parseAddress(address), { name });
  cleanUps.push(() => client.close());
  const maps: Uint8Array[] = [];
  client.on('map', ({ bytes }) => maps.push(bytes));
  client.join({ spectate: false });
  return maps;
}

async function paint(page: Page, tile: Tile): Promise<void> {
  await pickByName(page, 'Freeze');
  await (await lookAt(page, tile)).click(tile);
}

async function expectPlayer(page: Page, name: string): Promise<void> {
  await expect(button(page, `Follow ${name}`)).toBeVisible(SLOW);
}

test('a second client downloads the edits and appears in the page; the server ends with the command', async ({
  page,
}) => {
  const original = stockMap('dm1');
  const changesIn = (bytes: Uint8Array) =>
    Object.keys(changedCells(readMap(original).map, readMap(bytes).map));
  const command = await serve(page, stockMapPath('maps/dm1.map'));
  await stage(page).waitFor();
  await page.keyboard.press('p');
  await paint(page, [20, 10]);
  await button(page, 'Test in game').click();
  const address = await page.getByRole('textbox', { name: 'Address', exact: true }).inputValue(SLOW);
  await button(page, 'Keep editing').click();

  const maps = await play(address, 'Tester');
  await expectPlayer(page, 'Tester');
  expect(maps.map(changesIn)).toEqual([['game 20,10']]);

  await paint(page, [21, 10]);
  await button(page, 'Test in game').click();
  await expect(page.getByText(`Reloaded dm1.map on ${address}`)).toBeVisible(SLOW);
  await expect.poll(() => maps.length, SLOW).toBe(2);
  expect(changesIn(maps[1])).toEqual(['game 20,10', 'game 21,10']);
  expect(maps[1]).toEqual(await exportedBytes(page));

  page.on('dialog', (dialog) => dialog.accept());
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, SLOW);
  expect((await page.reload())?.fromServiceWorker()).toBe(true);
  await expectPlayer(page, 'Tester');

  await button(page, `Test server ${address}`).click();
  await button(page, 'Stop server').click();
  await expect(button(page, 'Follow Tester')).toHaveCount(0);
  await page.keyboard.press('F6');
  const next = await page.getByRole('textbox', { name: 'Address', exact: true }).inputValue(SLOW);

  expect(readdirSync(join(dist, 'tmp'))).toHaveLength(1);
  command.kill('SIGINT');
  await once(command, 'exit');
  const socket = createSocket('udp4').bind(parseAddress(next).port, '127.0.0.1');
  await once(socket, 'listening');
  socket.close();
  expect(readdirSync(join(dist, 'tmp'))).toEqual([]);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(button(page, `Test server ${next}`)).toHaveCount(0);
});

test('--watch follows map changes, and keeps a tab with edits', { tag: '@long' }, async ({ page }) => {
  const server = await startServer('ddnet', { maps: { dm1: stockMap('dm1'), dm2: stockMap('dm2') } });
  cleanUps.push(() => server.stop());
  const address = formatAddress(server.address);
  const admin = await GameClient.connect(server.address);
  cleanUps.push(() => admin.close());
  await admin.rconLogin(server.rconPassword);
  await play(address, 'Runner');
  await serve(page, '--watch', address);
  const tabs = page.getByRole('navigation', { name: 'Open maps' }).getByRole('button', { name: /^Close/ });
  const expectMap = async (name: string, tabCount: number) => {
    const isShown = async () => stockMap(name).equals(await exportedBytes(page));
    await expect.poll(isShown, SLOW).toBe(true);
    await expectPlayer(page, 'Runner');
    await expect(tabs).toHaveCount(tabCount);
    await expect(tabs.last()).toHaveAccessibleName(`Close ${name}.map`);
  };
  await expectPlayer(page, 'Runner');
  await page.keyboard.press('p');
  await expectMap('dm1', 1);
  admin.rcon('change_map dm2');
  await expectMap('dm2', 1);
  await paint(page, [20, 10]);
  admin.rcon('change_map dm1');
  await expectMap('dm1', 2);
  admin.rcon('shutdown');
  await expect(page.getByText(`No longer watching ${address}`)).toBeVisible(SLOW);
});

test('on a static host the button explains itself', async ({ page }) => {
  await dropFiles(page, [{ path: stockMapPath('maps/dm1.map') }]);
  await stage(page).waitFor();
  await page.keyboard.press('p');
  await button(page, 'Test in game').click();
  await expect(page.getByRole('dialog')).toContainText('teesmith serve');
});
