import type { MapDocument } from '../model/document.ts';
import { compressBlock } from './write/pendingBlocks.ts';
import { assembleMap, planMap, untouchedBytes } from './write/planMap.ts';

export interface WriteOptions {
  /** False turns every shortcut off: blocks are made from the model where it holds them, and all are compressed afresh. */
  readonly reuse?: boolean;
}

/** An untouched map gives the bytes that it was read from. After an edit, all that was not edited survives. */
export function writeMap(map: MapDocument, { reuse = true }: WriteOptions = {}): Uint8Array<ArrayBuffer> {
  const untouched = reuse && untouchedBytes(map);
  if (untouched) return untouched;
  const plan = planMap(map, reuse);
  return assembleMap(
    plan,
    plan.blocks.map((planned) => (planned.type === 'ready' ? planned.block : compressBlock(planned))),
  );
}
