import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { Hocuspocus, type Extension, type onStatelessPayload } from '@hocuspocus/server';
import { WebSocketServer } from 'ws';
import {
  closeCodeOf,
  documentName,
  idOfStorageMessage,
  mayWrite,
  type DocumentKind,
  type StorageMessage,
} from '../../room/protocol.ts';
import { nullIfMissing } from './disk.ts';
import { GuardedSocket, Guest, type GuestRules } from './guest.ts';
import { Journal } from './journal.ts';
import { causeOf, refusalOf, Refused, roomLabel, type Log } from './refusals.ts';
import { roleIn, type RoomStore } from './roomStore.ts';

const SIGN_IN_MS = 10_000;
// Hocuspocus pings every 30 seconds.
const SILENCE_MS = 70_000;

const guestOf = (context: unknown): Guest => (context as { guest: Guest }).guest;

/** The rooms that have people in them: their sockets, their documents, and the storing of those. */
export class LiveRooms {
  private readonly store: RoomStore;
  private readonly log: Log;
  private readonly rules: GuestRules;
  private readonly sockets;
  private readonly hocuspocus: Hocuspocus;
  private readonly guests = new Map<string, Set<Guest>>();
  private readonly journals = new Map<string, Journal>();
  /** The documents whose last write failed. */
  private readonly unstored = new Set<string>();

  constructor(store: RoomStore, log: Log, extensions: Extension[]) {
    this.store = store;
    this.log = log;
    this.rules = { limits: store.limits, log, makeSpace: (...change) => this.makeSpace(...change) };
    this.sockets = new WebSocketServer({
      noServer: true,
      maxPayload: store.limits.messageBytes,
      WebSocket: GuardedSocket,
    });
    this.hocuspocus = new Hocuspocus({ extensions: [...extensions, this.hooks()] });
  }

  get roomIds(): string[] {
    return [...this.guests.keys()];
  }

  get isStoring(): boolean {
    return this.unstored.size === 0;
  }

  private guestsIn(roomId: string): Guest[] {
    return [...(this.guests.get(roomId) ?? [])].filter((guest) => guest.isHere);
  }

  /** `admit` gives the room or throws. A refusal too is sent over the socket, as a page cannot read an HTTP one. */
  async accept(
    request: IncomingMessage,
    stream: Duplex,
    head: Buffer,
    admit: () => Promise<string>,
  ): Promise<void> {
    const verdict = await admit().then(
      (roomId) => ({ roomId }),
      (error: unknown) => refusalOf(error, this.log),
    );
    this.sockets.handleUpgrade(request, stream, head, (socket) => {
      if (typeof verdict === 'string') {
        socket.on('error', () => null).close(closeCodeOf(verdict), verdict);
        return;
      }
      const { roomId } = verdict;
      const guest = new Guest(roomId, socket, this.rules);
      const waiting = this.guestsIn(roomId).filter((other) => !other.pass);
      // The oldest gives way, so sockets without a token cannot keep the room's people out.
      if (waiting.length >= this.store.limits.people * 2) waiting[0].refuse('too-many-people');
      const guests = this.guests.get(roomId) ?? new Set();
      this.guests.set(roomId, guests.add(guest));
      socket.on('close', () => {
        guests.delete(guest);
        if (guests.size === 0) this.guests.delete(roomId);
      });
      this.hocuspocus.handleConnection(socket, request, { guest });
    });
  }

  private async signIn(guest: Guest, token: string): Promise<NonNullable<Guest['pass']>> {
    const role = roleIn(await this.store.read(guest.roomId), token);
    if (!role || (guest.pass && guest.pass.token !== token)) throw new Refused('bad-link');
    if (guest.pass) return guest.pass;
    if (this.guestsIn(guest.roomId).filter((other) => other.pass).length >= this.store.limits.people)
      throw new Refused('too-many-people');
    const pass = (guest.pass = { token, role });
    await this.store.markUsed(guest.roomId);
    return pass;
  }

  /** Runs a step of joining. Hocuspocus logs an error's message, so the one thrown on has none. */
  private async orRefuse(guest: Guest, step: () => Promise<void>): Promise<void> {
    try {
      await step();
    } catch (error) {
      const reason = refusalOf(error, this.log);
      guest.refuse(reason);
      throw Object.assign(new Error(), { reason });
    }
  }

  private hooks(): Extension {
    return {
      onAuthenticate: ({ context, documentName: name, token, connectionConfig }) => {
        const guest = guestOf(context);
        return this.orRefuse(guest, async () => {
          const kind = guest.kindOf(name);
          connectionConfig.readOnly = !mayWrite((await this.signIn(guest, token)).role, kind);
          guest.entered.add(kind);
        });
      },
      onLoadDocument: ({ context, document }) => {
        const guest = guestOf(context);
        const { roomId } = guest;
        return this.orRefuse(guest, async () => {
          const folder = this.store.documentFolder(roomId, guest.kindOf(document.name));
          const journal = new Journal(folder, document, (bytes) => this.store.countBytes(roomId, bytes));
          await journal.read().catch((error: unknown) => {
            document.destroy();
            for (const other of this.guestsIn(roomId)) other.refuse('unavailable');
            throw error;
          });
          this.journals.set(document.name, journal);
          document.on('destroy', () => this.journals.delete(document.name));
        });
      },
      onStateless: (payload) => this.confirm(payload),
      onStoreDocument: ({ documentName: name }) => this.write(name),
      beforeUnloadDocument: async ({ documentName: name }) => {
        // An error keeps the document in memory, and `tend` tries again.
        if (!(await this.write(name))) throw new Error();
      },
      onDisconnect: async ({ context, documentName: name }) => {
        // Hocuspocus drops a document after a malformed message and leaves the socket open, which would look connected.
        const guest = guestOf(context);
        if (guest.entered.has(guest.kindOf(name))) guest.reset();
      },
    };
  }

  private makeSpace(roomId: string, kind: DocumentKind, update: Uint8Array): void {
    const journal = this.journals.get(documentName(roomId, kind));
    // Hocuspocus holds the change back while the document loads, and it then passes here again.
    if (!journal) return;
    const limit = this.store.limits[`${kind}Bytes`];
    // An update starts with its number of authors. One without adds nothing, so a full room can be joined and tidied.
    const addsContent = update[0] !== 0;
    if (journal.bytes + update.length > (addsContent ? limit : limit * 2)) throw new Refused('room-full');
    if (addsContent) this.store.requireSpace(roomId, update.length);
    journal.bytes += update.length;
  }

  private async write(name: string): Promise<boolean> {
    try {
      // A missing folder is a removed room, whose guests are about to be dropped.
      const isGone = (await this.journals.get(name)?.write().catch(nullIfMissing)) === null;
      this.unstored.delete(name);
      if (isGone) this.journals.delete(name);
      return true;
    } catch (error) {
      if (!this.unstored.has(name)) this.log(`${roomLabel(name)}: cannot store: ${causeOf(error)}`);
      this.unstored.add(name);
      return false;
    }
  }

  private async confirm({ connection, document, payload }: onStatelessPayload): Promise<void> {
    const id = idOfStorageMessage(payload, 'confirm');
    if (id === null) return;
    if (!(await this.write(document.name)) || !this.journals.has(document.name))
      guestOf(connection.context).refuse('unavailable');
    else if (document.hasConnection(connection))
      connection.sendStateless(JSON.stringify({ type: 'stored', id } satisfies StorageMessage));
  }

  /** Drops those whose link no longer holds. */
  async checkLinks(roomId: string): Promise<void> {
    // Whoever signs in during the reading may hold a newer link than it gives.
    const guests = this.guestsIn(roomId).filter((guest) => guest.pass);
    if (guests.length === 0) return;
    const room = await this.store.read(roomId);
    for (const guest of guests) if (guest.pass && !roleIn(room, guest.pass.token)) guest.refuse('bad-link');
  }

  /** Takes in what other hosts have stored, which makes up for whatever Redis did not deliver. */
  async catchUp(): Promise<void> {
    for (const [name, journal] of this.journals) {
      await journal
        .read()
        .catch((error: unknown) => this.log(`${roomLabel(name)}: cannot read: ${causeOf(error)}`));
    }
  }

  /** Drops sockets that never signed in, fell silent or stopped reading, and retries what could not be stored. */
  async tend(): Promise<void> {
    const nowMs = performance.now();
    const { logBytes, notesBytes } = this.store.limits;
    for (const roomId of this.roomIds) {
      for (const guest of this.guestsIn(roomId)) {
        if (!guest.pass && nowMs - guest.arrivedMs > SIGN_IN_MS) guest.reset();
        if (nowMs - guest.heardMs > SILENCE_MS || guest.socket.bufferedAmount > logBytes + notesBytes)
          guest.socket.terminate();
      }
      await this.checkLinks(roomId).catch((error: unknown) =>
        this.log(`${roomLabel(roomId)}: ${causeOf(error)}`),
      );
    }
    for (const name of this.unstored) await this.write(name);
    for (const document of this.hocuspocus.documents.values()) void this.hocuspocus.unloadDocument(document);
  }

  /** Gives whether everything is stored. */
  async close(): Promise<boolean> {
    for (const roomId of this.roomIds) for (const guest of this.guestsIn(roomId)) guest.refuse('unavailable');
    this.sockets.close();
    // Messages that were admitted a moment ago are still on their way into the documents.
    await new Promise(setImmediate);
    await Promise.all([...this.journals.keys()].map((name) => this.write(name)));
    for (const document of this.hocuspocus.documents.values()) document.destroy();
    return this.isStoring;
  }
}
