import CRC32 from 'crc-32';
import { packBytes, unpackBytes } from '../mapfile/index.ts';
import type { PackedBytes } from '../model/records.ts';

export const byteJobs = {
  /** Signed, as the library gives it. */
  checksum: (bytes: Uint8Array): number => CRC32.buf(bytes),
  pack: (bytes: Uint8Array): PackedBytes => packBytes(bytes),
  unpack: (packed: PackedBytes): Uint8Array => unpackBytes(packed),
};
