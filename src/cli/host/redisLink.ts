import { setTimeout as sleep } from 'node:timers/promises';
import { Redis as RedisExtension } from '@hocuspocus/extension-redis';
import type { afterLoadDocumentPayload, onAwarenessUpdatePayload, onChangePayload } from '@hocuspocus/server';
import { Redis } from 'ioredis';
import { ROOM_ID } from '../../room/protocol.ts';
import { causeOf, type Log } from './refusals.ts';

const PREFIX = 'teesmith';
const LINKS_CHANNEL = `${PREFIX}-links`;
const RETRY_MS = 500;
// Each announcement makes every host walk the document, so a busy room's changes share one.
const ANNOUNCE_GAP_MS = 25;

/** Hocuspocus's Redis extension, made to carry on while Redis is away: the hosts then meet through their storage. */
export class RedisLink extends RedisExtension {
  private readonly linkNews: Redis;
  /** The documents announced a moment ago, each with the change that came since, if any. */
  private readonly announced = new Map<string, onChangePayload | null>();

  constructor(url: string, log: Log) {
    let isDown = false;
    const createClient = (): Redis =>
      // The extension awaits few of its commands, so one that failed would end the process. These wait instead.
      new Redis(url, { maxRetriesPerRequest: null, retryStrategy: () => RETRY_MS })
        .on('error', (error) => {
          if (!isDown) log(`waiting for Redis: ${causeOf(error)}`);
          isDown = true;
        })
        .on('ready', () => {
          if (isDown) log('Redis is back');
          isDown = false;
        });
    super({ createClient, prefix: PREFIX });
    this.linkNews = createClient();
  }

  get isUp(): boolean {
    return [this.pub, this.sub, this.linkNews].every((client) => client.status === 'ready');
  }

  /** Resolves once Redis answers. */
  async start(onLinksChanged: (roomId: string) => void): Promise<void> {
    this.linkNews.on('message', (_channel, roomId) => ROOM_ID.test(roomId) && onLinksChanged(roomId));
    await Promise.all([this.pub.ping(), this.sub.ping(), this.linkNews.subscribe(LINKS_CHANNEL)]);
  }

  announceLinks(roomId: string): void {
    if (this.isUp) this.pub.publish(LINKS_CHANNEL, roomId).catch(() => null);
  }

  override async afterLoadDocument(payload: afterLoadDocumentPayload): Promise<unknown> {
    const subscribed = super.afterLoadDocument(payload).catch(() => null);
    return this.isUp ? Promise.race([subscribed, sleep(RETRY_MS)]) : null;
  }

  override async onChange(change: onChangePayload): Promise<void> {
    const name = change.documentName;
    if (!this.isUp || change.transactionOrigin === this.redisTransactionOrigin) return;
    if (this.announced.has(name)) return void this.announced.set(name, change);
    this.announced.set(name, null);
    setTimeout(() => {
      const next = this.announced.get(name);
      this.announced.delete(name);
      if (next) void this.onChange(next);
    }, ANNOUNCE_GAP_MS);
    super.onChange(change).catch(() => null);
  }

  override async onAwarenessUpdate(payload: onAwarenessUpdatePayload): Promise<undefined> {
    if (this.isUp) super.onAwarenessUpdate(payload).catch(() => null);
  }

  /** The journal needs no lock, and a host that failed to get one would skip storing. */
  override async onStoreDocument(): Promise<void> {}

  /** Disconnects without a goodbye, which would wait for a Redis that is away. */
  close(): void {
    for (const client of [this.pub, this.sub, this.linkNews]) client.disconnect();
  }
}
