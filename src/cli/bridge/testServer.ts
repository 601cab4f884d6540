import { once } from 'node:events';
import { GameClient } from '../../net/gameClient.ts';
import { freeUdpPort } from '../../net/socket.ts';
import type { Feed } from './feed.ts';
import { ServerProcess } from './serverProcess.ts';
import { findServerProgram } from './serverProgram.ts';
import { spectate, SPECTATOR_NAME } from './spectate.ts';

const LOAD_LIMIT_MS = 120_000;

/** Resolves once the server has sent its map, which shows that it has loaded it. */
async function nextMap(client: GameClient, ended: AbortSignal): Promise<void> {
  const waiting = new AbortController();
  const timer = setTimeout(() => waiting.abort(), LOAD_LIMIT_MS);
  try {
    await once(client, 'map', { signal: AbortSignal.any([ended, waiting.signal]) });
  } catch (error) {
    ended.throwIfAborted();
    throw new Error('DDNet-Server did not load the map.', { cause: error });
  } finally {
    clearTimeout(timer);
  }
}

/** A DDNet-Server of our own, and the spectator that watches it and has it reload. */
export class TestServer {
  /** Aborted, with the reason, when the server or its spectator is gone. */
  readonly ended: AbortSignal;
  readonly address: string;
  readonly process: ServerProcess;
  private readonly port: number;
  private readonly ending = new AbortController();
  private client: GameClient | null = null;

  static async launch(map: Uint8Array): Promise<TestServer> {
    return new TestServer(findServerProgram(), await freeUdpPort(), map);
  }

  private constructor(program: string, port: number, map: Uint8Array) {
    this.port = port;
    this.address = `127.0.0.1:${port}`;
    this.ended = this.ending.signal;
    this.process = new ServerProcess(program, port, map);
    void this.process.ended.then((reason) => this.ending.abort(reason));
  }

  async join(feed: Feed): Promise<void> {
    const options = { protocol: '0.6', name: SPECTATOR_NAME, signal: this.ended } as const;
    const client = await GameClient.connect({ host: '127.0.0.1', port: this.port }, options).catch(
      (error: unknown) => {
        throw this.ended.aborted ? this.ended.reason : error;
      },
    );
    this.client = client;
    client.on('closed', (error) => this.ending.abort(error ?? new Error('The connection was closed.')));
    spectate(client, 'test', feed);
    await nextMap(client, this.ended);
    await client.rconLogin(this.process.rconPassword);
    // If this process is killed outright, the server ends once its last player has left.
    client.rcon('sv_shutdown_when_empty 1');
  }

  async reload(map: Uint8Array): Promise<void> {
    if (!this.client) throw new Error('The test server is still starting.');
    this.process.writeMap(map);
    this.client.rcon('reload');
    await nextMap(this.client, this.ended);
  }

  async stop(): Promise<void> {
    this.ending.abort(new Error('The test server was stopped.'));
    this.client?.close();
    await this.process.stop();
  }
}
