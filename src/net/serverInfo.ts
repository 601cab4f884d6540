import { Packer } from '../wire/packer.ts';
import {
  Control,
  joinBytes,
  NO_TOKEN,
  paddedRequest,
  readPacket,
  readToken,
  writePacket,
} from '../wire/packet.ts';
import type { Protocol } from '../wire/snapshot.ts';
import type { Address } from './address.ts';
import { readInfoReply, type InfoReply, type ListedClient, type ServerInfo } from './infoReply.ts';
import { noAnswer, openSocket, randomToken } from './socket.ts';

export type { ListedClient, ServerInfo };

export interface QueryOptions {
  readonly timeoutMs?: number;
  readonly signal?: AbortSignal;
}

const DEFAULT_TIMEOUT_MS = 5000;
const REPEAT_MS = 250;
/** How long an incomplete or second-best answer waits for a better one. */
const PATIENCE_MS = 2000;
/** Teeworlds 0.6 answers the extended request too, so the plain one is only for servers that ignore it. */
const PLAIN_REQUEST_FROM_ROUND = 2;
const REQUEST = Buffer.from('\xff\xff\xff\xffgie3', 'latin1');

/** Gathers the packets of one answer, in any order. */
class Answer {
  readonly #pages = new Map<number, InfoReply>();

  add(reply: InfoReply): void {
    this.#pages.set(reply.page, reply);
  }

  get info(): ServerInfo | undefined {
    const pages = [...this.#pages.values()].sort((a, b) => a.page - b.page);
    const summary = pages.at(0)?.summary;
    return summary ? { ...summary, clients: pages.flatMap(({ clients }) => clients) } : undefined;
  }
}

/** DDNet answers 0.7 as well, but with a different map file, and says so in its version. */
const isTranslated = ({ version }: ServerInfo): boolean => /↔|0\.6/.test(version);

async function ask(
  address: Address,
  { timeoutMs = DEFAULT_TIMEOUT_MS, signal }: QueryOptions,
  needsClients: boolean,
): Promise<ServerInfo> {
  signal?.throwIfAborted();
  const socket = await openSocket(address);
  const ownToken = randomToken();
  // A vanilla reply repeats only the last byte of the extended token.
  const extendedToken = (ownToken & 0xffff3f) | 0x100;
  const plainToken = (extendedToken & 0xff) + 1;
  const [extended, plain, modern] = [new Answer(), new Answer(), new Answer()];
  let serverToken = NO_TOKEN;
  let round = 0;

  const askAs07 = (): void =>
    socket.send(
      serverToken === NO_TOKEN
        ? paddedRequest(Control.token, NO_TOKEN, ownToken)
        : writePacket(
            {
              kind: 'connectionless',
              token: serverToken,
              senderToken: ownToken,
              data: new Packer().raw(REQUEST).int(plainToken).finish(),
            },
            '0.7',
          ),
    );
  const askEveryWay = (): void => {
    socket.send(
      joinBytes(Buffer.from('xe'), [extendedToken >> 16, extendedToken >> 8, 0, 0], REQUEST, [extendedToken]),
    );
    if (extended.info) return;
    if (round++ >= PLAIN_REQUEST_FROM_ROUND)
      socket.send(joinBytes(Buffer.alloc(6, 0xff), REQUEST, [plainToken]));
    askAs07();
  };
  const take = (bytes: Uint8Array): void => {
    const protocol: Protocol = bytes[0] === 0xff ? '0.6' : '0.7';
    const packet = readPacket(bytes, protocol);
    if (protocol === '0.7' && packet.token !== ownToken) return;
    if (packet.kind === 'control' && packet.control === Control.token && serverToken === NO_TOKEN) {
      serverToken = readToken(packet.data, 0);
      if (serverToken !== NO_TOKEN) askAs07();
    }
    const reply = packet.kind === 'connectionless' && readInfoReply(packet.data, protocol);
    if (!reply) return;
    if (reply.token === plainToken) (protocol === '0.7' ? modern : plain).add(reply);
    else if (reply.token === extendedToken || reply.token === (extendedToken & 0xff)) extended.add(reply);
  };

  const timers: NodeJS.Timeout[] = [];
  let abort = (): void => undefined;
  try {
    signal?.throwIfAborted();
    return await new Promise<ServerInfo>((resolve, reject) => {
      const best = (): ServerInfo | undefined => extended.info ?? plain.info ?? modern.info;
      const settle = (): void => {
        const info = best();
        if (info) resolve(info);
        else reject(noAnswer(address));
      };
      socket.listen((bytes) => {
        const hadAnswer = best() !== undefined;
        take(bytes);
        const info = best();
        if (!info) return;
        const isFinal = info.protocol === '0.7' ? !isTranslated(info) : extended.info !== undefined;
        if (isFinal && (!needsClients || info.clients.length >= info.clientCount)) resolve(info);
        else if (!hadAnswer) timers.push(setTimeout(settle, PATIENCE_MS));
      });
      abort = () => reject(signal?.reason as Error);
      signal?.addEventListener('abort', abort);
      timers.push(setInterval(askEveryWay, REPEAT_MS), setTimeout(settle, timeoutMs));
      askEveryWay();
    });
  } finally {
    timers.forEach(clearTimeout);
    signal?.removeEventListener('abort', abort);
    socket.close();
  }
}

/** Asks in every protocol at once, and prefers the extended 0.6 answer. */
export function queryServer(address: Address, options: QueryOptions = {}): Promise<ServerInfo> {
  return ask(address, options, true);
}

export async function findProtocol(address: Address, options: QueryOptions): Promise<Protocol> {
  return (await ask(address, options, false)).protocol;
}
