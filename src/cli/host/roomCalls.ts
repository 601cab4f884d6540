import { open } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import {
  BLOB_HASH,
  REFUSALS,
  ROLES,
  ROOM_FORMAT,
  type HostInfo,
  type NewRoom,
  type Refusal,
  type RefusalBody,
  type RoomInfo,
} from '../../room/protocol.ts';
import { sendJson } from '../sendJson.ts';
import { nullIfMissing } from './disk.ts';
import { Refused, roomLabel, type Log } from './refusals.ts';
import { roleIn, type RoomStore } from './roomStore.ts';
import { isSecret } from './secrets.ts';

const MAX_JSON_BYTES = 4096;

export interface RoomService {
  store: RoomStore;
  log: Log;
  /** Null where anyone who reaches the host may make a room. */
  key: string | null;
  /** Drops whoever has lost their link, on every host. */
  onLinksChanged(roomId: string): Promise<void>;
}

export function sendRefusal(response: ServerResponse, refusal: Refusal): void {
  const { status, message } = REFUSALS[refusal];
  sendJson(response, { refusal, message } satisfies RefusalBody, status);
}

const tokenOf = (request: IncomingMessage): string =>
  /^Bearer (.+)$/i.exec(request.headers.authorization ?? '')?.[1] ?? '';

/** Node reads no more of a body than its stated length. */
function lengthOf(request: IncomingMessage): number {
  const length = request.headers['content-length'];
  if (length === undefined) throw new Refused('bad-request');
  return Number(length);
}

async function newRoomIn(request: IncomingMessage, nameLength: number): Promise<NewRoom> {
  if (lengthOf(request) > MAX_JSON_BYTES) throw new Refused('bad-request');
  try {
    const { name, base } = JSON.parse(
      String(Buffer.concat((await request.toArray()) as Buffer[])),
    ) as NewRoom;
    if (typeof name === 'string' && typeof base === 'string' && BLOB_HASH.test(base))
      return { name: name.slice(0, nameLength), base };
  } catch {
    // Refused below, like any other body that is not a new room.
  }
  throw new Refused('bad-request');
}

async function sendBlob(path: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const file = await open(path).catch(nullIfMissing);
  if (!file) throw new Refused('not-found');
  try {
    const { size } = await file.stat();
    response.writeHead(200, { 'Content-Type': 'application/octet-stream', 'Content-Length': size });
    if (request.method === 'HEAD') response.end();
    else await pipeline(file.createReadStream({ autoClose: false }), response);
  } finally {
    await file.close();
  }
}

async function answerForHost(
  service: RoomService,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const { store, key, log } = service;
  if (request.method === 'GET') {
    const info: HostInfo = { format: ROOM_FORMAT, needsKey: key !== null, idleDays: store.limits.idleDays };
    return sendJson(response, info);
  }
  if (request.method !== 'POST') throw new Refused('bad-request');
  if (key !== null && !isSecret(tokenOf(request), key)) throw new Refused('needs-key');
  const made = await store.create(await newRoomIn(request, store.limits.nameLength));
  log(`${roomLabel(made.id)}: made`);
  sendJson(response, made);
}

/** Answers `rooms` and all under it. `parts` are the path's segments after that one, not decoded. */
export async function answerRoomCall(
  service: RoomService,
  parts: readonly string[],
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  if (parts.length === 0) return answerForHost(service, request, response);
  if (parts.length !== 1 && parts.length !== 3) throw new Refused('not-found');
  const { store, log } = service;
  const [id, subject = 'room', name = ''] = parts;
  const token = tokenOf(request);
  const room = await store.read(id);
  const role = roleIn(room, token);
  if (!room || !role) throw new Refused('bad-link');
  const isOwner = isSecret(token, room.ownerToken);

  switch (`${request.method} ${subject}`) {
    case 'GET room': {
      await store.markUsed(id);
      const info: RoomInfo = {
        name: room.name,
        base: room.base,
        role,
        ...(isOwner && { links: room.links }),
      };
      return sendJson(response, info);
    }
    case 'DELETE room':
      if (!isOwner) throw new Refused('not-allowed');
      await store.remove(id);
      await service.onLinksChanged(id);
      log(`${roomLabel(id)}: removed by its owner`);
      return sendJson(response, {});
    case 'GET blobs':
    case 'HEAD blobs':
      return sendBlob(store.blobPath(id, name), request, response);
    case 'PUT blobs':
      if (role !== 'edit') throw new Refused('not-allowed');
      await store.putBlob(id, name, lengthOf(request), request);
      return sendJson(response, {});
    case 'POST links': {
      if (!isOwner) throw new Refused('not-allowed');
      const revoked = ROLES.find((candidate) => candidate === name);
      if (!revoked) throw new Refused('not-found');
      const renewed = await store.renewLink(id, revoked);
      await service.onLinksChanged(id);
      log(`${roomLabel(id)}: ${revoked} link revoked`);
      return sendJson(response, { ...room.links, [revoked]: renewed });
    }
    default:
      throw new Refused('not-found');
  }
}
