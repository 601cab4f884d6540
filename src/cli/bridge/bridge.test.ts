import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { PassThrough } from 'node:stream';
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { LIMITS } from '../../model/limits.ts';
import { readMap } from '../../mapfile/index.ts';
import { parseAddress } from '../../net/address.ts';
import { GameClient } from '../../net/gameClient.ts';
import { stockMapPath, teeworldsMapPath } from '../../testing/corpus.ts';
import { serveSite } from '../siteServer.ts';
import { bridgeCalls } from './bridgeCalls.ts';
import { Feed } from './feed.ts';
import { Games } from './games.ts';

const CALLS = ['test', 'stop', 'events', 'map'];
const folder = mkdtempSync(join(tmpdir(), 'teesmith-bridge-'));
const games = new Games();
// Far larger than a server's window of unconfirmed chunks.
const map = readFileSync(stockMapPath('maps/Tutorial.map'));
let server, origin, token;

/** A header given as undefined is left out. */
async function call(path, { method = 'POST', body, ...changed } = {}) {
  const all = Object.entries({ origin, 'x-teesmith-token': token, ...changed });
  const headers = Object.fromEntries(all.filter(([, value]) => value !== undefined));
  const [response] = await once(
    request(`${origin}/bridge/${path}`, { method, headers, agent: false }).end(body),
    'response',
  );
  return {
    status: response.statusCode,
    headers: response.headers,
    text: (await response.toArray()).join(''),
  };
}

beforeAll(async () => {
  server = await serveSite({ folder, extraFiles: new Map(), bridge: bridgeCalls(games) }, 0);
  origin = `http://127.0.0.1:${server.address().port}`;
  ({ token } = JSON.parse((await call('session')).text));
});
afterEach(() => vi.unstubAllEnvs());
afterAll(async () => {
  await games.close();
  server.close();
  rmSync(folder, { recursive: true });
});

test.each(['session', ...CALLS])('%s refuses other hosts, origins and methods', async (path) => {
  for (const [changed, status] of [
    [{ host: 'other.example', origin: 'http://other.example' }, 403],
    [{ origin: 'http://other.example' }, 403],
    [{ origin: 'http://127.0.0.1:1' }, 403],
    [{ origin: 'null' }, 403],
    [{ origin: undefined }, 403],
    [{ method: 'GET' }, 405],
    [{ method: 'OPTIONS' }, 405],
  ]) {
    const answer = await call(path, changed);
    expect(answer.status, JSON.stringify(changed)).toBe(status);
    expect(JSON.stringify(answer)).not.toMatch(new RegExp(`${token}|access-control`));
  }
});

test.each(CALLS)('%s needs the token', async (path) => {
  for (const wrong of [undefined, '', '0'.repeat(token.length), `${token}0`])
    expect((await call(path, { 'x-teesmith-token': wrong })).status).toBe(401);
});

test('each run has its own token', async () => {
  const other = await serveSite({ folder, extraFiles: new Map(), bridge: bridgeCalls(games) }, 0);
  const url = `http://127.0.0.1:${other.address().port}`;
  const headers = { origin: url, 'x-teesmith-token': token };
  expect((await fetch(`${url}/bridge/stop`, { method: 'POST', headers })).status).toBe(401);
  other.close();
});

test('a map must state its size, keep to the limit and be a map', async () => {
  expect((await call('test', { 'content-length': LIMITS.fileBytes + 1 })).status).toBe(413);
  expect((await call('test', { 'transfer-encoding': 'chunked', body: 'x' })).status).toBe(411);
  expect(await call('test', { body: 'no map' })).toMatchObject({
    status: 422,
    text: expect.stringContaining('DDNet cannot load this map'),
  });
  expect(games.status.test).toBeNull();
});

test('a program that ends at once is reported', async () => {
  vi.stubEnv('TEESMITH_DDNET_SERVER', process.execPath);
  expect(await call('test', { body: map })).toMatchObject({
    status: 422,
    text: expect.stringContaining('DDNet-Server has ended'),
  });
});

test('the label stays a label, a bad map leaves the game running, tees stream, and Stop frees the port', async () => {
  const label = '../a"; shutdown';
  const send = (body) => call(`test?${new URLSearchParams({ label })}`, { body });
  const started = await send(map);
  expect(started).toMatchObject({ status: 200 });
  const { address, mapLabel } = JSON.parse(started.text).test;
  expect(mapLabel).toBe(label);
  expect((await send(map.subarray(0, 900))).status).toBe(422);
  expect(await send(map)).toMatchObject({ status: 200, text: started.text });

  const client = await GameClient.connect(parseAddress(address), { name: 'Runner' });
  const [served] = await once(client, 'map');
  client.join();
  const [stream] = await once(
    request(`${origin}/bridge/events`, {
      method: 'POST',
      headers: { origin, 'x-teesmith-token': token },
    }).end(),
    'response',
  );
  const messages = [];
  createInterface(stream)
    .on('line', (line) => messages.push(JSON.parse(line)))
    .on('error', () => undefined);
  await vi.waitFor(() => {
    const { players, characters } = messages.findLast(({ type }) => type === 'world').world;
    expect(players.map(({ name }) => name)).toEqual(['Runner']);
    expect(characters.map(({ id }) => id)).toEqual([players[0].id]);
  }, 15_000);
  stream.destroy();
  client.close();
  expect(served.name).toBe('teesmith_test');
  expect(map.equals(served.bytes)).toBe(true);

  expect(JSON.parse((await call('stop')).text).test).toBeNull();
  const socket = createSocket('udp4').bind(parseAddress(address).port, '127.0.0.1');
  await once(socket, 'listening');
  socket.close();
}, 30_000);

test('a 0.7 map is converted for the server', async () => {
  const started = await call('test', { body: readFileSync(teeworldsMapPath('dm1.map')) });
  expect(started).toMatchObject({ status: 200 });
  const client = await GameClient.connect(parseAddress(games.status.test.address));
  const { bytes } = await client.downloadedMap();
  client.close();
  await games.stopTest();
  expect(readMap(bytes).map.header.dialect).not.toBe('0.7');
}, 30_000);

test('a slow page misses worlds but no event, and a stalled one is cut off', () => {
  const [feed, page] = [new Feed(), new PassThrough({ highWaterMark: 1 })];
  const write = vi.spyOn(page, 'write');
  feed.add(page, { type: 'status' });
  for (const type of ['world', 'event', 'world']) feed.send({ type });
  expect(write.mock.calls.map(([line]) => JSON.parse(line).type)).toEqual(['status', 'event']);
  for (let count = 0; count < 3; count++) feed.send({ type: 'problem', message: 'x'.repeat(2 ** 20) });
  expect(page.destroyed).toBe(true);
});
