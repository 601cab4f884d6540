import { itemsOfType, type Datafile, type Item } from '../../datafile/index.ts';
import type { MapContent } from '../../model/document.ts';
import { sameValue } from '../../model/equality.ts';
import type { EnvelopeId, ImageId, SoundId } from '../../model/ids.ts';
import { positionOfId, type IndexOfRef } from '../fileIds.ts';
import type { BlockSlots } from './blockSlots.ts';

/** An item whose block indices are not yet final. */
export interface DraftItem {
  readonly type: number;
  readonly id: number;
  readonly ints: number[];
}

/** What the writers of each kind of item share. */
export interface Writing {
  readonly map: MapContent;
  /** The content as it was read. Undefined for a map made from nothing, whose `file` is empty. */
  readonly before: MapContent | undefined;
  readonly file: Datafile;
  readonly reuse: boolean;
  readonly dialectChanged: boolean;
  readonly blocks: BlockSlots;
  readonly imageIndex: IndexOfRef<ImageId>;
  readonly envelopeIndex: IndexOfRef<EnvelopeId>;
  readonly soundIndex: IndexOfRef<SoundId>;
}

/** A record as it was read, and the item that it was read from. */
export interface Origin<Value> {
  readonly record: Value;
  readonly ints: Int32Array;
}

/** Writes one item for each id. Items keep their own ids while the list is as it was read. */
export function writeItems<Id extends string, Value>(
  { file, reuse }: Writing,
  type: number,
  ids: readonly Id[],
  recordsBefore: ReadonlyMap<Id, Value> | undefined,
  write: (id: Id, origin: Origin<Value> | undefined) => number[],
): DraftItem[] {
  const stored = itemsOfType(file, type);
  const keepsIds = reuse && sameValue(ids.map(positionOfId), [...stored.keys()]);
  return ids.map((id, position) => {
    const record = recordsBefore?.get(id);
    const item: Item | undefined = stored[positionOfId(id) ?? -1];
    const ints = write(id, record && item ? { record, ints: item.ints } : undefined);
    return { type, id: keepsIds ? stored[position].id : position, ints };
  });
}

/** Lengthens an item to that of `defaults`, which supplies the missing ints. */
export function extend(ints: number[], defaults: readonly number[]): void {
  ints.push(...defaults.slice(ints.length));
}

export function setInts(ints: number[], at: number, values: readonly number[]): void {
  values.forEach((value, index) => (ints[at + index] = Math.round(value)));
}

/** Any int but 0 is true, so one that already agrees is left alone. */
export function setBoolean(ints: number[], at: number, value: boolean): void {
  if ((ints[at] !== 0) !== value) ints[at] = Number(value);
}

export function setBit(ints: number[], at: number, bit: number, value: boolean): void {
  ints[at] = value ? ints[at] | bit : ints[at] & ~bit;
}
