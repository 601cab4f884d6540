import { Unpacker, WireError } from '../wire/packer.ts';
import type { Protocol } from '../wire/snapshot.ts';

export interface ListedClient {
  readonly name: string;
  readonly clan: string;
  readonly country: number;
  readonly score: number;
  readonly isPlayer: boolean;
}

export interface ServerInfo {
  readonly protocol: Protocol;
  readonly version: string;
  readonly name: string;
  readonly map: string;
  readonly gameType: string;
  readonly hasPassword: boolean;
  readonly maxPlayers: number;
  /** Can exceed the length of `clients`: a busy server leaves its list out. */
  readonly clientCount: number;
  readonly maxClients: number;
  readonly clients: readonly ListedClient[];
}

export interface InfoReply {
  readonly token: number;
  /** 0 for the packet that holds `summary`; "more" packets count from 1. */
  readonly page: number;
  readonly summary: Omit<ServerInfo, 'clients'> | null;
  readonly clients: readonly ListedClient[];
}

const MAX_PAGES = 64;

/** Null for any other connectionless packet. */
export function readInfoReply(data: Uint8Array, protocol: Protocol): InfoReply | null {
  const fields = new Unpacker(data);
  const kind = String.fromCharCode(...fields.raw(8).subarray(4));
  const is07 = protocol === '0.7';
  const isExtended = !is07 && (kind === 'iext' || kind === 'iex+');
  if (!isExtended && kind !== 'inf3') return null;
  const number = (): number => (is07 ? fields.int() : Number.parseInt(fields.string(), 10) || 0);

  const readSummary = (): InfoReply['summary'] => {
    const [version, name] = [fields.string(), fields.string()];
    if (is07) fields.string(); // Host name
    const map = fields.string();
    if (isExtended) for (let field = 0; field < 2; field++) number(); // The map's CRC and size
    const [gameType, flags] = [fields.string(), number()];
    if (is07) number(); // Skill level
    const [, maxPlayers, clientCount, maxClients] = [number(), number(), number(), number()];
    return {
      protocol,
      version,
      name,
      map,
      gameType,
      hasPassword: (flags & 1) === 1,
      maxPlayers,
      clientCount,
      maxClients,
    };
  };

  const token = number();
  const page = kind === 'iex+' ? number() : 0;
  if (kind === 'iex+' && (page < 1 || page >= MAX_PAGES))
    throw new WireError('A server list has too many parts.');
  const summary = page === 0 ? readSummary() : null;
  if (isExtended) fields.string();
  const clients: ListedClient[] = [];
  while (fields.remaining > 0) {
    const [name, clan, country, score, role] = [
      fields.string(),
      fields.string(),
      number(),
      number(),
      number(),
    ];
    if (isExtended) fields.string();
    clients.push({ name, clan, country, score, isPlayer: is07 ? (role & 1) === 0 : role !== 0 });
  }
  return { token, page, summary, clients };
}
