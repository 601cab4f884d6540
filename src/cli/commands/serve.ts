import { existsSync } from 'node:fs';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { constants } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { parseAddress } from '../../net/address.ts';
import { bridgeCalls } from '../bridge/bridgeCalls.ts';
import { Games } from '../bridge/games.ts';
import { SITE_FOLDER } from '../builtSite.ts';
import { ExitCode, type Command } from '../command.ts';
import { errorCode, requireReadableFile } from '../files.ts';
import { serveSite, type Site } from '../siteServer.ts';

// Browsers keep settings per port, so it pays to come back to the same one.
const DEFAULT_PORT = 8330;
// Time for the last packets to leave.
const FAREWELL_MS = 50;

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) {
    throw new Error(`The port must be a number from 0 to 65535, not "${text}".`);
  }
  return Number(text);
}

function builtSiteFolder(): string {
  if (!existsSync(join(SITE_FOLDER, 'index.html')))
    throw new Error('The editor is not built. Run "npm run build".');
  return SITE_FOLDER;
}

async function listen(site: Site, port: number | undefined): Promise<Server> {
  try {
    return await serveSite(site, port ?? DEFAULT_PORT);
  } catch (error) {
    if (errorCode(error) !== 'EADDRINUSE') throw error;
    if (port === undefined) return serveSite(site, 0);
    throw new Error(`Port ${port} is in use. Choose another with --port.`, { cause: error });
  }
}

/** Leaves the watched server and stops the test server, and then exits. */
function closeOnSignals(games: Games): void {
  // Windows sends SIGHUP when the console closes, and SIGBREAK for Ctrl+Break.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'] as const) {
    const exit = (): void =>
      void setTimeout(() => process.exit(128 + constants.signals[signal]), FAREWELL_MS);
    process.on(signal, () => void games.close().finally(exit));
  }
}

export const serve: Command = {
  name: 'serve',
  usage: '[--port N] [FILE] [--watch HOST:PORT]',
  summary: 'Serve the editor on 127.0.0.1 and print its address.',
  details: [
    `  --port N           The port. Default: ${DEFAULT_PORT}, or a free one if that is taken. 0 takes any free port.`,
    '  FILE               A map that the printed address opens. The server never writes to it.',
    '  --watch HOST:PORT  Join this game server as a spectator, and show its map and players.',
    '  --password TEXT    The password of the watched server.',
    '',
    '"Test in game" starts the installed DDNet-Server, or the one that TEESMITH_DDNET_SERVER names.',
  ].join('\n'),

  async run(args) {
    const { values, positionals } = parseArgs({
      args,
      options: { port: { type: 'string' }, watch: { type: 'string' }, password: { type: 'string' } },
      allowPositionals: true,
    });
    if (positionals.length > 1) throw new Error('"serve" takes at most one file.');
    const port = values.port === undefined ? undefined : parsePort(values.port);
    const watched = values.watch === undefined ? null : parseAddress(values.watch);
    if (!watched && values.password !== undefined) throw new Error('--password goes with --watch.');

    const extraFiles = new Map<string, string>();
    let query = '';
    const file = positionals.at(0);
    if (file !== undefined) {
      await requireReadableFile(file);
      extraFiles.set(`/open/${basename(file)}`, resolve(file));
      // Encoded twice: the page decodes the parameter once and must be left with a valid URL.
      query = `?map=open/${encodeURIComponent(encodeURIComponent(basename(file)))}`;
    }

    const games = new Games();
    const server = await listen({ folder: builtSiteFolder(), extraFiles, bridge: bridgeCalls(games) }, port);
    closeOnSignals(games);
    if (watched) {
      await games.watch(watched, values.password).catch((error: unknown) => {
        server.close().closeAllConnections();
        throw error;
      });
      // A page from the offline cache learns of the bridge only from its address.
      query += query ? '&watch=1' : '?watch=1';
    }
    console.log(`Teesmith is running at http://127.0.0.1:${(server.address() as AddressInfo).port}/${query}`);
    return ExitCode.ok;
  },
};
