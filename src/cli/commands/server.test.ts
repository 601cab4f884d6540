import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { formatAddress } from '../../net/address.ts';
import { builtCommandLine } from '../../testing/commandLine.ts';
import { stockMapPath } from '../../testing/corpus.ts';
import { startServer } from '../../testing/gameServers.ts';

const { run, folder } = builtCommandLine();
const MAP = readFileSync(stockMapPath('maps/ctf5.map'));

test.each(['ddnet', 'teeworlds'])(
  'describes a %s server and saves its map',
  { timeout: 60_000 },
  async (game) => {
    const server = await startServer(game, {
      maps: { arena: MAP },
      settings: 'sv_name Testing; sv_max_clients 12; password sesame',
    });
    onTestFinished(server.stop);
    const [address, file] = [formatAddress(server.address), `${game}.map`];
    expect(JSON.parse(run('server', 'info', address, '--json').stdout)).toMatchObject({
      name: 'Testing',
      map: 'arena',
      gameType: game === 'ddnet' ? expect.stringContaining('DDrace') : 'DM',
      maxClients: 12,
      clients: [],
    });
    expect(run('server', 'info', address).stdout).toMatch(/Password: +needed\nClients: +0 of 12/);
    expect(run('server', 'map', address, '-o', file)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('Wrong password'),
    });
    expect(readdirSync(folder)).not.toContain(file);
    expect(run('server', 'map', address, '-o', file, '--password', 'sesame')).toMatchObject({
      status: 0,
      stderr: '',
    });
    expect(readFileSync(join(folder, file)).equals(MAP)).toBe(true);
  },
);

test.each([
  [['info'], 'HOST:PORT'],
  [['map', '127.0.0.1:1'], 'needs -o FILE'],
  [['info', '127.0.0.1:1', '--timeout', 'soon'], 'number of seconds'],
])('refuses server %j', (args, message) => {
  expect(run('server', ...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
