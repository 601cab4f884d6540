import { createHash } from 'node:crypto';
import { HocuspocusProvider, HocuspocusProviderWebsocket } from '@hocuspocus/provider';
import { WebSocket } from 'ws';
import { Doc } from 'yjs';
import {
  documentName,
  LOG_ARRAY,
  refusalOfClose,
  ROUTES,
  type DocumentKind,
  type MadeRoom,
  type Refusal,
} from '../room/protocol.ts';

export const sha256 = (bytes: Uint8Array | string): string =>
  createHash('sha256').update(bytes).digest('hex');

export function callHost(url: string, route: string, token = '', init: RequestInit = {}): Promise<Response> {
  const headers = new Headers(init.headers);
  headers.set('authorization', `Bearer ${token}`);
  return fetch(url + route, { ...init, headers });
}

export const NEW_ROOM = { method: 'POST', body: JSON.stringify({ name: 'Test', base: sha256('base') }) };

export async function makeRoom(url: string, key?: string): Promise<MadeRoom> {
  const response = await callHost(url, ROUTES.rooms, key, NEW_ROOM);
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()) as MadeRoom;
}

export interface JoinOptions {
  origin?: string;
  /** The room whose documents it asks for, if not the socket's. */
  documentsOf?: string;
  hasPresence?: boolean;
}

/** A person in a room, without a page. It connects once and never returns. */
export function joinRoom(
  url: string,
  id: string,
  token: string,
  { origin, documentsOf = id, hasPresence = true }: JoinOptions = {},
) {
  const socket = new HocuspocusProviderWebsocket({
    url: url.replace('http', 'ws') + ROUTES.socket(id),
    WebSocketPolyfill: class extends WebSocket {
      constructor(address: string) {
        super(address, { origin });
        this.on('error', () => null);
      }
    },
  });
  const closed = new Promise<Refusal | null>((resolve) =>
    socket.on('close', ({ event }: { event: CloseEvent }) => {
      socket.shouldConnect = false;
      // The socket has set a timer to connect again already, and would bring its changes to a restarted host.
      socket.connect = () => Promise.resolve();
      resolve(refusalOfClose(event));
    }),
  );
  const orClosed = <Value>(wanted: Promise<Value>): Promise<Value> =>
    Promise.race([wanted, closed.then((refusal) => Promise.reject(new Error(`Closed: ${refusal}`)))]);

  function open(kind: DocumentKind) {
    const document = new Doc();
    const name = documentName(documentsOf, kind);
    const provider = new HocuspocusProvider({
      websocketProvider: socket,
      name,
      token,
      document,
      ...(!hasPresence && { awareness: null }),
    });
    const synced = new Promise((resolve) => provider.on('synced', resolve));
    const waiting = new Map<number, () => void>();
    let lastId = 0;
    provider.on('stateless', ({ payload }: { payload: string }) => waiting.get(JSON.parse(payload).id)?.());
    provider.attach();
    return {
      provider,
      synced,
      items: document.getArray<Uint8Array>(LOG_ARRAY),
      /** Resolves when the host has stored all that was done so far. */
      stored(): Promise<void> {
        provider.sendStateless(JSON.stringify({ type: 'confirm', id: ++lastId }));
        return orClosed(new Promise((resolve) => waiting.set(lastId, resolve)));
      },
    };
  }

  const [log, notes] = [open('log'), open('notes')];
  return {
    socket,
    log,
    notes,
    closed,
    synced: () => orClosed(Promise.all([log.synced, notes.synced])),
    leave() {
      for (const part of [log.provider, notes.provider, socket]) part.destroy();
    },
  };
}

export type RoomClient = ReturnType<typeof joinRoom>;
