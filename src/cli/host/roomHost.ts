import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { ROOM_LIMITS, ROUTES, type RoomLimits } from '../../room/protocol.ts';
import { sendJson } from '../sendJson.ts';
import type { RoomRoutes } from '../siteServer.ts';
import { LiveRooms } from './liveRooms.ts';
import { RedisLink } from './redisLink.ts';
import { causeOf, refusalOf, Refused, roomLabel, type Log } from './refusals.ts';
import { answerRoomCall, sendRefusal, type RoomService } from './roomCalls.ts';
import { RoomStore } from './roomStore.ts';

const TEND_MS = 5000;
const SURVEY_MS = 600_000;

export interface RoomHostOptions {
  /** It is made when the first room is. */
  dataFolder: string;
  key: string | null;
  /** The origins at which a proxy serves the page. */
  origins?: readonly string[];
  redisUrl?: string;
  limits?: Partial<RoomLimits>;
  log: Log;
}

const segmentsOf = (request: IncomingMessage): string[] =>
  (request.url ?? '').split('?')[0].split('/').slice(1);

/** All that a server needs to keep rooms. */
export class RoomHost implements RoomRoutes {
  private readonly service: RoomService;
  private readonly origins: readonly string[];
  private readonly live: LiveRooms;
  private readonly redis: RedisLink | null;
  private readonly stopping = new AbortController();

  constructor({ dataFolder, key, origins = [], redisUrl, limits, log }: RoomHostOptions) {
    const store = new RoomStore(dataFolder, { ...ROOM_LIMITS, ...limits });
    this.origins = origins;
    this.redis = redisUrl === undefined ? null : new RedisLink(redisUrl, log);
    this.live = new LiveRooms(store, log, this.redis ? [this.redis] : []);
    const onLinksChanged = (roomId: string): Promise<void> => {
      this.redis?.announceLinks(roomId);
      return this.live.checkLinks(roomId);
    };
    this.service = { store, key, log, onLinksChanged };
  }

  /** Clients may come once this has resolved. */
  async start(): Promise<void> {
    await this.redis?.start((roomId) => void this.logFailure(this.live.checkLinks(roomId)));
    await this.logFailure(this.survey());
    void this.repeat(SURVEY_MS, () => this.survey());
    void this.repeat(TEND_MS, async () => {
      await this.live.tend();
      if (this.redis) await this.live.catchUp();
    });
  }

  private logFailure(work: Promise<void>): Promise<void> {
    return work.catch((error: unknown) => this.service.log(`error: ${causeOf(error)}`));
  }

  private async repeat(everyMs: number, task: () => Promise<void>): Promise<void> {
    const { signal } = this.stopping;
    while (await sleep(everyMs, true, { signal, ref: false }).catch(() => false))
      await this.logFailure(task());
  }

  private async survey(): Promise<void> {
    const { store, log } = this.service;
    for (const id of this.live.roomIds) await store.markUsed(id);
    for (const id of await store.survey())
      log(`${roomLabel(id)}: removed after ${store.limits.idleDays} idle days`);
  }

  /** A browser states the origin of every socket and every write. Other clients state none, and have no page to misuse. */
  private admit({ headers: { origin, host } }: IncomingMessage): void {
    const isOwn = origin === `http://${host}` || origin === `https://${host}`;
    if (origin !== undefined && !isOwn && !this.origins.includes(origin)) throw new Refused('bad-origin');
    if (this.stopping.signal.aborted) throw new Refused('unavailable');
  }

  takes(request: IncomingMessage): boolean {
    const segments = segmentsOf(request);
    return segments[0] === ROUTES.rooms || segments.join('/') === ROUTES.health;
  }

  async call(request: IncomingMessage, response: ServerResponse): Promise<void> {
    response.setHeader('Cache-Control', 'no-store');
    const [first, ...parts] = segmentsOf(request);
    if (first === ROUTES.health) return this.sendHealth(response);
    try {
      this.admit(request);
      await answerRoomCall(this.service, parts, request, response);
    } catch (error) {
      if (response.headersSent || response.destroyed) response.destroy();
      else sendRefusal(response, refusalOf(error, this.service.log));
    }
  }

  private sendHealth(response: ServerResponse): void {
    const faults = [
      ...(this.stopping.signal.aborted ? ['stopping'] : []),
      ...(this.live.isStoring ? [] : ['storage']),
      ...(this.redis?.isUp === false ? ['redis'] : []),
    ];
    sendJson(response, { ok: faults.length === 0, faults }, faults.length === 0 ? 200 : 503);
  }

  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): Promise<void> {
    return this.live.accept(request, stream, head, async () => {
      this.admit(request);
      const segments = segmentsOf(request);
      const id = segments.at(1) ?? '';
      if (segments.join('/') !== ROUTES.socket(id)) throw new Refused('not-found');
      if (!(await this.service.store.read(id))) throw new Refused('bad-link');
      return id;
    });
  }

  /** Sends everyone away and stores what they did. Gives whether all of it could be stored. */
  async close(): Promise<boolean> {
    this.stopping.abort();
    const isStored = await this.live.close();
    this.redis?.close();
    return isStored;
  }
}
