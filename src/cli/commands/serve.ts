import { existsSync } from 'node:fs';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { ExitCode, type Command } from '../command.ts';
import { errorCode, requireReadableFile, siteFolder } from '../files.ts';
import { serveSite, type Site } from '../siteServer.ts';

// Browsers keep settings per port, so it pays to come back to the same one.
const DEFAULT_PORT = 8330;

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) {
    throw new Error(`The port must be a number from 0 to 65535, not "${text}".`);
  }
  return Number(text);
}

function builtSiteFolder(): string {
  const folder = siteFolder();
  if (!existsSync(join(folder, 'index.html')))
    throw new Error('The editor is not built. Run "npm run build".');
  return folder;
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

export const serve: Command = {
  name: 'serve',
  usage: '[--port N] [FILE]',
  summary: 'Serve the editor on 127.0.0.1 and print its address.',
  details: [
    `  --port N  The port. Default: ${DEFAULT_PORT}, or a free one if that is taken. 0 takes any free port.`,
    '  FILE      A map that the printed address opens. The server never writes to it.',
  ].join('\n'),

  async run(args) {
    const { values, positionals } = parseArgs({
      args,
      options: { port: { type: 'string' } },
      allowPositionals: true,
    });
    if (positionals.length > 1) throw new Error('"serve" takes at most one file.');
    const port = values.port === undefined ? undefined : parsePort(values.port);

    const extraFiles = new Map<string, string>();
    let query = '';
    const file = positionals.at(0);
    if (file !== undefined) {
      await requireReadableFile(file);
      extraFiles.set(`/open/${basename(file)}`, resolve(file));
      // Encoded twice: the page decodes the parameter once and must be left with a valid URL.
      query = `?map=open/${encodeURIComponent(encodeURIComponent(basename(file)))}`;
    }

    const server = await listen({ folder: builtSiteFolder(), extraFiles }, port);
    console.log(`Teesmith is running at http://127.0.0.1:${(server.address() as AddressInfo).port}/${query}`);
    return ExitCode.ok;
  },
};
