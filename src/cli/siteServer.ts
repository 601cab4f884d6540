import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { join } from 'node:path';
import type { Duplex } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { CONTENT_TYPES, PLAIN_BYTES, contentTypeOf } from './contentTypes.ts';

export type CallHandler = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

export interface RoomRoutes {
  takes(request: IncomingMessage): boolean;
  call(request: IncomingMessage, response: ServerResponse): Promise<void>;
  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): Promise<void>;
}

export interface Site {
  folder: string;
  /** Files outside the folder, by their decoded URL path. They are always served as plain bytes. */
  extraFiles: ReadonlyMap<string, string>;
  /** Answers everything under /bridge/. */
  bridge: CallHandler | null;
  rooms?: RoomRoutes;
  /** Answers to any name, and not only to those of loopback. */
  isPublic?: boolean;
  /** Refuses what a proxy passes on, whose senders would otherwise count as local. */
  refusesProxies?: boolean;
}

/** Takes a host as an address has it, with or without a port. */
export const isLoopback = (host: string): boolean => /^(127(\.\d+){3}|localhost|\[::1\])(:\d+)?$/i.test(host);

/** Why a request may not be answered at all, if so. */
function objectionTo({ headers }: IncomingMessage, site: Site): string | null {
  if (site.isPublic) return null;
  if (site.refusesProxies && (headers.forwarded || headers['x-forwarded-for']))
    return 'Behind a proxy, start the host with --origin.';
  // Any other name means that a foreign site has pointed its own DNS record at this machine.
  return isLoopback(headers.host ?? '') ? null : 'Open Teesmith as 127.0.0.1 or localhost.';
}

function decodedPath(url: string): string | null {
  try {
    return decodeURIComponent(url.split('?')[0]);
  } catch {
    return null;
  }
}

function locate(site: Site, urlPath: string): { path: string; type: string } | null {
  const extra = site.extraFiles.get(urlPath);
  if (extra !== undefined) return { path: extra, type: PLAIN_BYTES };
  // Backslashes and colons lead out of the folder on Windows.
  if (/[\\:]/.test(urlPath) || urlPath.split('/').includes('..')) return null;
  const path = join(site.folder, urlPath, urlPath.endsWith('/') ? 'index.html' : '');
  return { path, type: contentTypeOf(path) };
}

export function refuse(response: ServerResponse, status: number, reason: string): void {
  response.writeHead(status, { 'Content-Type': CONTENT_TYPES['.txt'] }).end(`${reason}\n`);
}

async function respond(site: Site, request: IncomingMessage, response: ServerResponse): Promise<void> {
  response.setHeader('X-Content-Type-Options', 'nosniff').setHeader('Referrer-Policy', 'same-origin');
  const objection = objectionTo(request, site);
  if (objection) return refuse(response, 403, objection);
  if (site.rooms?.takes(request)) return site.rooms.call(request, response);
  if (site.bridge) {
    // No secret: it tells the page that asking for the bridge will not fail. Cookies ignore ports.
    response.setHeader(
      'Set-Cookie',
      `teesmith-bridge-${request.socket.localPort}=1; Path=/; SameSite=Strict`,
    );
    if (request.url?.startsWith('/bridge/')) return site.bridge(request, response);
  }
  if (request.method !== 'GET' && request.method !== 'HEAD') {
    response.setHeader('Allow', 'GET, HEAD');
    return refuse(response, 405, 'Method not allowed.');
  }
  const urlPath = decodedPath(request.url ?? '/');
  if (urlPath === null) return refuse(response, 400, 'Malformed address.');
  const file = locate(site, urlPath);
  const stats = file && (await stat(file.path).catch(() => null));
  if (!file || !stats?.isFile()) return refuse(response, 404, 'Not found.');

  const tag = `"${stats.size}-${stats.mtimeMs}"`;
  response.setHeader('ETag', tag).setHeader('Cache-Control', 'no-cache');
  if (request.headers['if-none-match'] === tag) {
    response.writeHead(304).end();
    return;
  }
  response.writeHead(200, { 'Content-Type': file.type, 'Content-Length': stats.size });
  if (request.method === 'HEAD') response.end();
  else await pipeline(createReadStream(file.path), response);
}

/** Port 0 takes any free port. */
export function serveSite(site: Site, port: number, address = '127.0.0.1'): Promise<Server> {
  const server = createServer((request, response) => {
    respond(site, request, response).catch(() => response.destroy());
  });
  const { rooms } = site;
  if (rooms) {
    server.on('upgrade', (request, stream, head) => {
      stream.on('error', () => stream.destroy());
      if (!objectionTo(request, site)) rooms.upgrade(request, stream, head).catch(() => stream.destroy());
      else stream.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n', () => stream.destroy());
    });
  }
  return new Promise((resolve, reject) => {
    server.once('error', reject).listen(port, address, () => resolve(server));
  });
}
