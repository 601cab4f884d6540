import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { stockMapPath } from '../testing/corpus.ts';
import { startServer } from '../testing/gameServers.ts';
import { lossyProxy } from '../testing/loopback.ts';
import { itemKey, itemType } from '../wire/snapshot.ts';
import { GameClient } from './gameClient.ts';
import { queryServer } from './serverInfo.ts';

vi.setConfig({ testTimeout: 60_000 });
const PATIENTLY = { timeout: 20_000 };
const SMALL = readFileSync(stockMapPath('maps/dm1.map'));
const OTHER = readFileSync(stockMapPath('maps/dm2.map'));
// Over 1024 parts on DDNet, so the sequence numbers wrap.
const LARGE = readFileSync(stockMapPath('maps/Tutorial.map'));

async function running(game, maps, settings) {
  const server = await startServer(game, { maps, settings });
  onTestFinished(server.stop);
  return server;
}

async function connected(address, options) {
  const client = await GameClient.connect(address, options);
  onTestFinished(() => client.close());
  return client;
}

describe.each([
  { game: 'ddnet', protocol: '0.6', characterType: 9, large: LARGE },
  {
    game: 'teeworlds',
    protocol: '0.7',
    characterType: 10,
    large: readFileSync(stockMapPath('maps/Gold Mine.map')),
  },
])('the $game server', ({ game, protocol, characterType, large }) => {
  test('sends its map byte for byte through a bad link', async () => {
    const { address, counts } = await lossyProxy((await running(game, { large })).address, 8);
    const client = await connected(address);
    const progress = [];
    client.on('progress', ({ receivedBytes, totalBytes }) => progress.push(receivedBytes / totalBytes));
    const { name, bytes } = await client.downloadedMap();
    expect([client.protocol, name, large.equals(bytes)]).toEqual([protocol, 'large', true]);
    expect(progress.length).toBeGreaterThan(20);
    expect(progress.at(-1)).toBe(1);
    expect(Math.min(...Object.values(counts))).toBeGreaterThan(3);
  });

  test('shows a player to a spectator across a map change, obeys rcon, and kicks', async () => {
    const { address, rconPassword } = await running(game, { first: OTHER, second: SMALL }, 'sv_name Testing');
    const player = await connected(address, { name: 'runner' });
    player.join();
    await once(player, 'snapshot');
    const watcher = await connected(address, { name: 'watcher' });
    let characters = [];
    watcher.on(
      'snapshot',
      (snapshot) => (characters = [...snapshot.keys()].filter((key) => itemType(key) === characterType)),
    );
    const seesOnlyThePlayer = async () => {
      await expect
        .poll(
          async () => (await queryServer(address)).clients.map(({ name, isPlayer }) => [name, isPlayer]),
          { ...PATIENTLY, interval: 300 },
        )
        .toEqual([
          ['runner', true],
          ['watcher', false],
        ]);
      characters = [];
      await expect.poll(() => characters, PATIENTLY).toEqual([itemKey(characterType, 0)]);
    };
    watcher.join({ spectate: true });
    await seesOnlyThePlayer();
    expect(await queryServer(address)).toMatchObject({
      protocol,
      name: 'Testing',
      map: 'first',
      clientCount: 2,
    });

    expect(() => watcher.rcon('status')).toThrow('Log in');
    await expect(watcher.rconLogin('guess')).rejects.toThrow('Wrong password for the remote console.');
    await watcher.rconLogin(rconPassword);
    const heard = [];
    watcher.on('rconLine', (line) => heard.push(line));
    player.on('message', ({ body }) => heard.push(Buffer.from(body).toString()));
    watcher.rcon('echo knock; say hello');
    await expect.poll(() => heard.join(), PATIENTLY).toMatch(/^(?=.*: knock)(?=.*hello\0)/s);

    watcher.rcon('sv_map second');
    const [{ name, bytes }] = await once(watcher, 'map');
    expect([name, SMALL.equals(bytes)]).toEqual(['second', true]);
    await seesOnlyThePlayer();

    watcher.rcon('kick 0 too fast');
    const [error] = await once(player, 'closed');
    expect(error.message).toBe('You were kicked from the server: Kicked (too fast)');
  });

  test('explains a wrong password, a full server and a server that vanishes', async () => {
    const { address, stop } = await running(game, { small: SMALL }, 'password sesame; sv_max_clients 1');
    await expect(connected(address, { password: 'guess' })).rejects.toThrow('Wrong password');
    const client = await connected(address, { password: 'sesame', timeoutMs: 2500 });
    await client.downloadedMap();
    await expect(connected(address, { password: 'sesame' })).rejects.toThrow('The server is full.');
    const [[error]] = await Promise.all([once(client, 'closed'), stop()]);
    expect(error.message).toBe(`Timed out: 127.0.0.1:${address.port} stopped answering.`);
  });
});

test('lists a crowd that takes "more" packets, and sees all of it', async () => {
  const { address } = await running('ddnet', { small: SMALL });
  const names = Array.from({ length: 56 }, (_, index) => `a long name ${100 + index}`);
  const clients = await Promise.all(names.map((name) => connected(address, { name, protocol: '0.6' })));
  let playerCount = 0;
  clients[0].on(
    'snapshot',
    (snapshot) => (playerCount = [...snapshot.keys()].filter((key) => itemType(key) === 10).length),
  );
  for (const client of clients) client.join({ spectate: true });
  await expect.poll(() => playerCount, PATIENTLY).toBe(names.length);
  expect((await queryServer(address)).clients.map(({ name }) => name).sort()).toEqual(names);
});
