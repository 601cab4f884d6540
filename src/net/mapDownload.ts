import { createHash } from 'node:crypto';
import { crc32 } from 'node:zlib';
import { LIMITS } from '../model/limits.ts';
import type { Unpacker } from '../wire/packer.ts';
import type { Protocol } from '../wire/snapshot.ts';

export interface ServerMap {
  /** The server chose it, so it must never become a path. */
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface MapProgress {
  readonly name: string;
  readonly receivedBytes: number;
  readonly totalBytes: number;
}

/** What DDNet says about a map just before it announces it. */
export interface MapDetails {
  readonly sha256: Uint8Array;
  readonly crc: number;
}

const SHA256_BYTES = 32;

export function readMapDetails(fields: Unpacker): MapDetails {
  fields.string();
  return { sha256: fields.raw(SHA256_BYTES), crc: fields.int() };
}

/** Collects one map from its announcement to its last byte. */
export class MapDownload {
  readonly #protocol: Protocol;
  readonly #name: string;
  readonly #crc: number;
  readonly #sha256: Uint8Array | undefined;
  readonly #bytes: Uint8Array;
  readonly #partsPerRequest: number = 1;
  #receivedBytes = 0;
  #partCount = 0;

  constructor(announcement: Unpacker, protocol: Protocol, details?: MapDetails) {
    this.#protocol = protocol;
    this.#name = announcement.string();
    this.#crc = announcement.int();
    const size = announcement.int();
    if (size <= 0) throw new Error('The server announced an empty map.');
    if (size > LIMITS.fileBytes)
      throw new Error(`The server's map is larger than the limit of ${LIMITS.fileBytes / 2 ** 20} MiB.`);
    this.#bytes = new Uint8Array(size);
    if (protocol === '0.7') {
      this.#partsPerRequest = Math.max(1, announcement.int());
      announcement.int(); // The size of a part, which each part shows by itself
      this.#sha256 = announcement.raw(SHA256_BYTES);
    } else if (details?.crc === this.#crc) this.#sha256 = details.sha256;
  }

  get progress(): MapProgress {
    return { name: this.#name, receivedBytes: this.#receivedBytes, totalBytes: this.#bytes.length };
  }

  get isComplete(): boolean {
    return this.#receivedBytes === this.#bytes.length;
  }

  /** The part to ask for now, or null while the last request has more to bring. */
  get nextRequest(): number | null {
    return this.#partCount % this.#partsPerRequest === 0 ? this.#partCount : null;
  }

  /** False for a part that was sent twice or belongs to an earlier map. */
  take(fields: Unpacker): boolean {
    let isLast = false;
    let part: Uint8Array;
    if (this.#protocol === '0.7') part = fields.rest();
    else {
      const [last, crc, index, length] = [fields.int(), fields.int(), fields.int(), fields.int()];
      if (crc !== this.#crc || index !== this.#partCount) return false;
      [isLast, part] = [last !== 0, fields.raw(length)];
    }
    const end = this.#receivedBytes + part.length;
    if (part.length === 0 || end > this.#bytes.length || (isLast && end < this.#bytes.length))
      throw new Error('The map that the server sent is not of the size that it announced.');
    this.#bytes.set(part, this.#receivedBytes);
    this.#receivedBytes = end;
    this.#partCount++;
    return true;
  }

  verified(): ServerMap {
    const bytes = this.#bytes;
    if (
      (crc32(bytes) | 0) !== this.#crc ||
      (this.#sha256 && !createHash('sha256').update(bytes).digest().equals(this.#sha256))
    )
      throw new Error('The map that the server sent does not match its checksum.');
    return { name: this.#name, bytes };
  }
}
