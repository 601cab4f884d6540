import { md5 } from '@noble/hashes/legacy.js';
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';

export const UUID_BYTES = 16;
const NAMESPACE = 'e05ddaaa-c4e6-4cfb-b642-5d48e80c0029';

export const uuidBytes = (uuid: string): Uint8Array => hexToBytes(uuid.replaceAll('-', ''));

export const uuidText = (bytes: Uint8Array): string =>
  bytesToHex(bytes).replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');

/** The version 3 UUID by which DDNet names a message or an item type. */
export function uuidOf(name: string): string {
  const bytes = md5(concatBytes(uuidBytes(NAMESPACE), utf8ToBytes(name)));
  bytes[6] = (bytes[6] & 0x0f) | 0x30;
  bytes[8] = (bytes[8] & 0x3f) | 0x80;
  return uuidText(bytes);
}

/** As a snapshot declares it. */
export function uuidInts(uuid: string): Int32Array {
  const view = new DataView(uuidBytes(uuid).buffer);
  return Int32Array.from([0, 4, 8, 12], (at) => view.getInt32(at));
}
