import { packBytes, unpackBytes } from '../mapfile/index.ts';
import type { PackedBytes } from '../model/records.ts';

export const byteJobs = {
  pack: (bytes: Uint8Array): PackedBytes => packBytes(bytes),
  unpack: (packed: PackedBytes): Uint8Array => unpackBytes(packed),
};
