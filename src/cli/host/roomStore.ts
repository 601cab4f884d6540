import { createHash } from 'node:crypto';
import { readdir, readFile, rename, rm, stat, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import {
  BLOB_HASH,
  DOCUMENT_KINDS,
  ROLES,
  ROOM_FORMAT,
  ROOM_ID,
  type DocumentKind,
  type Links,
  type MadeRoom,
  type NewRoom,
  type Role,
  type RoomLimits,
} from '../../room/protocol.ts';
import {
  filesUnder,
  flushFolder,
  makeFolder,
  nullIfMissing,
  PARTIAL,
  randomHex,
  writeDurably,
} from './disk.ts';
import { Refused } from './refusals.ts';
import { isSecret, newToken } from './secrets.ts';

const DAY_MS = 86_400_000;
const REMOVED = '.removed';
// A file takes a block of the disk however small it is.
const MIN_FILE_BYTES = 4096;

interface RoomRecord extends NewRoom {
  format: number;
  ownerToken: string;
}

export interface Room extends RoomRecord {
  links: Links;
}

export function roleIn(room: Room | null, token: string): Role | null {
  if (!room) return null;
  if (isSecret(token, room.ownerToken)) return 'edit';
  return ROLES.find((role) => isSecret(token, room.links[role])) ?? null;
}

async function* verified(content: AsyncIterable<Uint8Array>, hash: string): AsyncIterable<Uint8Array> {
  const digest = createHash('sha256');
  for await (const piece of content) {
    digest.update(piece);
    yield piece;
  }
  if (digest.digest('hex') !== hash) throw new Refused('bad-request');
}

/** The rooms of a data folder. No file is ever changed in place, so several hosts share it without locks. */
export class RoomStore {
  readonly limits: RoomLimits;
  private readonly folder: string;
  /** Measured by `survey`, and kept up with this host's own writes in between. */
  private readonly bytesByRoom = new Map<string, number>();
  private lastCreation: Promise<unknown> = Promise.resolve();

  constructor(dataFolder: string, limits: RoomLimits) {
    this.folder = join(dataFolder, 'rooms');
    this.limits = limits;
  }

  private pathOf(id: string, ...parts: string[]): string {
    if (!ROOM_ID.test(id)) throw new Refused('bad-link');
    return join(this.folder, id, ...parts);
  }

  documentFolder(id: string, kind: DocumentKind): string {
    return this.pathOf(id, kind);
  }

  blobPath(id: string, hash: string): string {
    if (!BLOB_HASH.test(hash)) throw new Refused('bad-request');
    return this.pathOf(id, 'blobs', hash);
  }

  private async names(): Promise<string[]> {
    return (await readdir(this.folder).catch(nullIfMissing)) ?? [];
  }

  /** One at a time, so that requests at the same moment cannot pass the limit together. */
  create(wanted: NewRoom): Promise<MadeRoom> {
    const made = this.lastCreation.then(() => this.make(wanted));
    this.lastCreation = made.catch(() => null);
    return made;
  }

  private async make({ name, base }: NewRoom): Promise<MadeRoom> {
    const id = randomHex(16);
    const count = (await this.names()).filter((other) => ROOM_ID.test(other)).length;
    if (count >= this.limits.rooms) throw new Refused('host-full');
    this.requireSpace(id, MIN_FILE_BYTES);
    for (const part of ['blobs', ...DOCUMENT_KINDS]) await makeFolder(this.pathOf(id, part));
    const [edit, comment, view] = await Promise.all(ROLES.map((role) => this.renewLink(id, role)));
    const record: RoomRecord = { format: ROOM_FORMAT, name, base, ownerToken: newToken() };
    await writeDurably(this.pathOf(id, 'room.json'), JSON.stringify(record));
    await flushFolder(this.folder);
    return { id, ownerToken: record.ownerToken, links: { edit, comment, view } };
  }

  async read(id: string): Promise<Room | null> {
    const texts = await Promise.all(
      ['room.json', ...ROLES.map((role) => `${role}.link`)].map((name) =>
        readFile(this.pathOf(id, name), 'utf8'),
      ),
    ).catch(nullIfMissing);
    if (!texts) return null;
    const [json, edit, comment, view] = texts;
    let record: RoomRecord;
    try {
      record = JSON.parse(json) as RoomRecord;
    } catch {
      // The parser's own message quotes the text, which holds a token.
      throw new Error('a room.json is damaged');
    }
    if (record.format !== ROOM_FORMAT) throw new Error(`a room has the unknown format ${record.format}`);
    return { ...record, links: { edit, comment, view } };
  }

  /** Each link has a file of its own, so two hosts that revoke at once cannot undo each other. */
  async renewLink(id: string, role: Role): Promise<string> {
    const token = newToken();
    await writeDurably(this.pathOf(id, `${role}.link`), token);
    return token;
  }

  async markUsed(id: string): Promise<void> {
    await utimes(this.pathOf(id), new Date(), new Date()).catch(nullIfMissing);
  }

  async remove(id: string): Promise<void> {
    const removed = this.pathOf(id) + REMOVED;
    await rename(this.pathOf(id), removed).catch(nullIfMissing);
    await flushFolder(this.folder);
    await rm(removed, { recursive: true, force: true, maxRetries: 3 });
    this.bytesByRoom.delete(id);
  }

  requireSpace(id: string, bytes: number): void {
    if ((this.bytesByRoom.get(id) ?? 0) + bytes > this.limits.roomBytes) throw new Refused('room-full');
    let total = bytes;
    for (const used of this.bytesByRoom.values()) total += used;
    if (total > this.limits.hostBytes) throw new Refused('host-full');
  }

  countBytes(id: string, change: number): void {
    this.bytesByRoom.set(id, Math.max(0, (this.bytesByRoom.get(id) ?? 0) + change));
  }

  async putBlob(id: string, hash: string, bytes: number, content: AsyncIterable<Uint8Array>): Promise<void> {
    const path = this.blobPath(id, hash);
    if (bytes > this.limits.blobBytes) throw new Refused('too-large');
    if (await stat(path).catch(nullIfMissing)) return;
    const taken = Math.max(bytes, MIN_FILE_BYTES);
    this.requireSpace(id, taken);
    this.countBytes(id, taken);
    await writeDurably(path, verified(content, hash)).catch((error: unknown) => {
      this.countBytes(id, -taken);
      throw error;
    });
  }

  /** Measures every room, and removes idle ones and what a killed host left half done. Gives the idle ones. */
  async survey(): Promise<string[]> {
    const idle: string[] = [];
    const names = new Set(await this.names());
    for (const id of this.bytesByRoom.keys()) if (!names.has(id)) this.bytesByRoom.delete(id);
    for (const name of names) {
      if (name.endsWith(REMOVED)) await rm(join(this.folder, name), { recursive: true, force: true });
      const stats = ROOM_ID.test(name) && (await stat(this.pathOf(name)).catch(nullIfMissing));
      if (!stats) continue;
      if (Date.now() - stats.mtimeMs > this.limits.idleDays * DAY_MS) {
        await this.remove(name);
        idle.push(name);
      } else await this.measure(name);
    }
    return idle;
  }

  private async measure(id: string): Promise<void> {
    let total = 0;
    for (const { path, bytes, changedMs } of await filesUnder(this.pathOf(id))) {
      if (path.endsWith(PARTIAL) && Date.now() - changedMs > DAY_MS) await rm(path, { force: true });
      else total += Math.max(bytes, MIN_FILE_BYTES);
    }
    this.bytesByRoom.set(id, total);
  }
}
