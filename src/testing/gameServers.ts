import { spawn } from 'node:child_process';
import { createSocket } from 'node:dgram';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gameProgram } from './programs.ts';

export interface LoadResult {
  loaded: boolean;
  log: string;
}

const MAP_NAME = 'teesmith_test';
const START_LIMIT_MS = 60_000;
// Both servers print this after reading the map and building the world from it.
const STARTED = /\[server\]: (net)?version | server: version /;
const REFUSED = /failed to load map/;

async function freeUdpPort(): Promise<number> {
  const socket = createSocket('udp4');
  await new Promise<void>((bound) => socket.bind(0, '127.0.0.1', bound));
  const { port } = socket.address();
  await new Promise<void>((closed) => socket.close(closed));
  return port;
}

function runUntilStarted(program: string, settings: string, home: string): Promise<LoadResult> {
  return new Promise((resolve, reject) => {
    // Into a pipe the servers' output would stay buffered until they exit.
    const server = spawn('stdbuf', ['-oL', program, settings], {
      cwd: home,
      // RES_OPTIONS stops the look-up of "localhost" from reaching DNS.
      env: { PATH: process.env.PATH, HOME: home, RES_OPTIONS: 'attempts:0' },
      stdio: ['ignore', 'pipe', 'pipe'],
      timeout: START_LIMIT_MS,
      killSignal: 'SIGKILL',
    });
    let log = '';
    const collect = (text: string): void => {
      log += text;
      if (STARTED.test(log)) server.kill('SIGKILL');
    };
    server.stdout.setEncoding('utf8').on('data', collect);
    server.stderr.setEncoding('utf8').on('data', collect);
    server.on('error', reject);
    server.on('close', () => resolve({ loaded: STARTED.test(log) && !REFUSED.test(log), log }));
  });
}

async function loadsIn(program: string, game: string, extra: string, bytes: Uint8Array): Promise<LoadResult> {
  const home = await mkdtemp(join(tmpdir(), 'teesmith-server-'));
  try {
    const maps = join(home, '.local', 'share', game, 'maps');
    await mkdir(maps, { recursive: true });
    await writeFile(join(maps, `${MAP_NAME}.map`), bytes);
    const settings = `bindaddr 127.0.0.1; sv_register 0; sv_port ${await freeUdpPort()}; sv_map ${MAP_NAME}; ${extra}`;
    return await runUntilStarted(gameProgram(program), settings, home);
  } finally {
    await rm(home, { recursive: true, force: true });
  }
}

/** Whether the real DDNet server starts a game on this map. */
export function loadsInDDNet(bytes: Uint8Array): Promise<LoadResult> {
  return loadsIn('DDNet-Server', 'ddnet', 'sv_ipv4only 1', bytes);
}

/** Whether the real Teeworlds 0.7 server starts a game on this map. */
export function loadsInTeeworlds(bytes: Uint8Array): Promise<LoadResult> {
  return loadsIn('teeworlds-server', 'teeworlds', 'sv_gametype dm', bytes);
}

/** The path of one of DDNet's map tools, such as `map_extract`. */
export function ddnetTool(name: string): string {
  return gameProgram(name);
}
