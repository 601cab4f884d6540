import type { PackedBytes } from '../model/records.ts';
import { digestOf } from '../review/diff/digests.ts';

export const diffJobs = { digestAsset: (packed: PackedBytes): string => digestOf(packed) };
