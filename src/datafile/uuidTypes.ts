import type { Item } from './datafile.ts';

/** An item of this type holds a UUID, and its id is the type number that the UUID has in this file. */
export const UUID_INDEX_TYPE = 0xffff;

function uuidInts(uuid: string): Int32Array {
  const hex = uuid.replaceAll('-', '');
  return Int32Array.from([0, 8, 16, 24], (at) => parseInt(hex.slice(at, at + 8), 16));
}

export function findUuidType(items: readonly Item[], uuid: string): number | undefined {
  const wanted = uuidInts(uuid);
  return items.find(
    ({ type, ints }) => type === UUID_INDEX_TYPE && wanted.every((int, at) => ints[at] === int),
  )?.id;
}

/** The UUID's type number. If it has none, an index item that gives it one is added to `items`. */
export function ensureUuidType(items: Item[], uuid: string): number {
  const existing = findUuidType(items, uuid);
  if (existing !== undefined) return existing;
  const taken = new Set(items.map((item) => (item.type === UUID_INDEX_TYPE ? item.id : item.type)));
  let type = UUID_INDEX_TYPE - 1;
  while (taken.has(type)) type--;
  items.push({ type: UUID_INDEX_TYPE, id: type, ints: uuidInts(uuid) });
  return type;
}
