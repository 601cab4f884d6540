import { WireError } from './packer.ts';

export type Protocol = '0.6' | '0.7';

/** Items by `itemKey`. An item that a delta leaves alone is shared with the base, so never write to one. */
export type Snapshot = ReadonlyMap<number, Int32Array>;

export const EMPTY_SNAPSHOT: Snapshot = new Map();

/** The games stop at 1024; mods go further. Without a limit, deltas could grow a snapshot for ever. */
const MAX_SNAPSHOT_ITEMS = 4096;
const MAX_ITEM_INTS = 1024;

export const itemKey = (type: number, id: number): number => (type << 16) | id;
export const itemType = (key: number): number => key >>> 16;
export const itemId = (key: number): number => key & 0xffff;

/** From type 1 up. A delta states the length of any other type. */
const FIXED_LENGTHS: Readonly<Record<Protocol, readonly number[]>> = {
  '0.6': [10, 6, 5, 4, 3, 8, 4, 15, 22, 5, 17, 3, 2, 2, 2, 2, 3, 3, 3, 3],
  '0.7': [10, 6, 5, 3, 3, 3, 2, 4, 15, 22, 3, 4, 58, 5, 32, 2, 2, 2, 2, 3, 3, 5],
};

export const fixedLength = (type: number, protocol: Protocol): number | undefined =>
  type > 0 ? FIXED_LENGTHS[protocol][type - 1] : undefined;

const isWithin = (value: number, max: number): boolean => value >= 0 && value <= max;

function demand(isSound: boolean, what: string): void {
  if (!isSound) throw new WireError(`A snapshot has ${what}.`);
}

export function readFullSnapshot(ints: Int32Array): Snapshot {
  const [sizeBytes, count] = ints;
  demand(isWithin(count, MAX_SNAPSHOT_ITEMS), 'an impossible number of items');
  const start = 2 + count;
  demand(isWithin(sizeBytes, (ints.length - start) * 4), 'less data than it declares');
  const items = new Map<number, Int32Array>();
  for (let index = 0; index < count; index++) {
    const from = ints[2 + index] / 4;
    const to = (index + 1 < count ? ints[3 + index] : sizeBytes) / 4;
    const isAligned = Number.isInteger(from) && Number.isInteger(to);
    const isInside = from >= 0 && to <= sizeBytes / 4 && isWithin(to - from - 1, MAX_ITEM_INTS);
    demand(isAligned && isInside, 'an item outside its data');
    items.set(ints[start + from], ints.slice(start + from + 1, start + to));
  }
  return items;
}

export function writeFullSnapshot(snapshot: Snapshot): Int32Array {
  const [offsets, data]: number[][] = [[], []];
  for (const [key, item] of snapshot) {
    offsets.push(data.length * 4);
    data.push(key, ...item);
  }
  return Int32Array.from([data.length * 4, snapshot.size].concat(offsets, data));
}

/** `ints` come from `unpackInts`. */
export function applyDelta(base: Snapshot, ints: Int32Array, protocol: Protocol): Snapshot {
  const [removedCount, changedCount] = ints;
  demand(isWithin(removedCount, ints.length - 3) && changedCount >= 0, 'an impossible number of changes');
  const items = new Map(base);
  let at = 3;
  while (at < 3 + removedCount) items.delete(ints[at++]);
  for (let change = 0; change < changedCount; change++) {
    const [type, id] = [ints[at], ints[at + 1]];
    at += 2;
    demand(isWithin(type, 0xffff) && isWithin(id, 0xffff), 'an impossible item');
    const length = fixedLength(type, protocol) ?? ints[at++];
    demand(isWithin(length, Math.min(MAX_ITEM_INTS, ints.length - at)), 'an item outside its data');
    const item = ints.slice(at, (at += length));
    const old = base.get(itemKey(type, id));
    if (old?.length === length) for (let field = 0; field < length; field++) item[field] += old[field];
    items.set(itemKey(type, id), item);
  }
  demand(items.size <= MAX_SNAPSHOT_ITEMS, 'an impossible number of items');
  return items;
}

export function createDelta(base: Snapshot, next: Snapshot, protocol: Protocol): Int32Array {
  const removed = [...base.keys()].filter((key) => !next.has(key));
  const ints = [removed.length, 0, 0, ...removed];
  for (const [key, item] of next) {
    const old = base.get(key);
    const isComparable = old?.length === item.length;
    if (isComparable && item.every((value, field) => value === old[field])) continue;
    const length = fixedLength(itemType(key), protocol);
    demand(length === undefined || length === item.length, 'an item of the wrong length');
    ints[1]++;
    ints.push(itemType(key), itemId(key));
    if (length === undefined) ints.push(item.length);
    item.forEach((value, field) => ints.push(isComparable ? value - old[field] : value));
  }
  return Int32Array.from(ints);
}

export function snapshotChecksum(snapshot: Snapshot): number {
  let sum = 0;
  for (const item of snapshot.values()) for (const value of item) sum = (sum + value) | 0;
  return sum;
}
