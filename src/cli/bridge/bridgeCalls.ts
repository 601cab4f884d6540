import { randomBytes, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { GAME_LIMITS, LIMITS } from '../../model/limits.ts';
import { sendJson } from '../sendJson.ts';
import { refuse, type CallHandler } from '../siteServer.ts';
import type { Games } from './games.ts';

function isToken(given: string | string[] | undefined, token: string): boolean {
  const bytes = Buffer.from(String(given));
  return bytes.length === token.length && timingSafeEqual(bytes, Buffer.from(token));
}

async function testMap(
  games: Games,
  url: URL,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  // Node reads no more of a body than its stated length.
  const length = request.headers['content-length'];
  if (length === undefined) return refuse(response, 411, 'The size of the map is missing.');
  if (Number(length) > LIMITS.fileBytes) {
    response.setHeader('Connection', 'close');
    return refuse(response, 413, `The map is larger than the limit of ${LIMITS.fileBytes / 2 ** 20} MiB.`);
  }
  const bytes = Buffer.concat((await request.toArray()) as Buffer[]);
  const label = (url.searchParams.get('label') ?? '').slice(0, GAME_LIMITS.settingBytes);
  await games.test(new Uint8Array(bytes), label);
  sendJson(response, games.status);
}

async function answer(
  games: Games,
  url: URL,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  switch (url.pathname) {
    case '/bridge/test':
      return testMap(games, url, request, response);
    case '/bridge/stop':
      await games.stopTest();
      return sendJson(response, games.status);
    case '/bridge/events':
      response.writeHead(200, { 'Content-Type': 'application/x-ndjson' });
      return games.feed.add(response, { type: 'status', status: games.status });
    case '/bridge/map': {
      const bytes = games.watchedMap(url.searchParams.get('id') ?? '');
      if (bytes) response.writeHead(200, { 'Content-Type': 'application/octet-stream' }).end(bytes);
      else refuse(response, 410, 'The server has changed its map.');
      return;
    }
    default:
      return refuse(response, 404, 'Not found.');
  }
}

/**
 * Every call is a POST, for which browsers always state the page's origin. No call takes an address.
 * The site server has checked the Host header before this runs.
 */
export function bridgeCalls(games: Games): CallHandler {
  const token = randomBytes(32).toString('hex');
  return async (request, response) => {
    response.setHeader('Cache-Control', 'no-store');
    const origin = `http://${request.headers.host}`;
    if (request.method !== 'POST')
      return refuse(response.setHeader('Allow', 'POST'), 405, 'Method not allowed.');
    if (request.headers.origin !== origin)
      return refuse(response, 403, 'Only Teesmith’s own page may call this.');
    const url = new URL(request.url ?? '/', origin);
    if (url.pathname === '/bridge/session') return sendJson(response, { token, status: games.status });
    if (!isToken(request.headers['x-teesmith-token'], token)) return refuse(response, 401, 'Wrong token.');
    await answer(games, url, request, response).catch((error: Error) => refuse(response, 422, error.message));
  };
}
