import type { Item } from './datafile.ts';

export interface ItemTable {
  readonly items: Item[];
  /** Whether the tables and the items' own headers disagreed, so that one had to stand in for the other. */
  readonly mended: boolean;
  /** Items that could not be found. Each keeps its place, empty, so that references to later ones hold. */
  readonly lostCount: number;
}

/** Where the item that starts here ends by its own header, in bytes. NaN if that is impossible. */
function ownEnd(area: Int32Array, start: number): number {
  const length = area[start / 4 + 1];
  const fits = start >= 0 && length >= 0 && length % 4 === 0 && start + 8 + length <= area.byteLength;
  return fits ? start + 8 + length : NaN;
}

/** The items' types by the type table, which also says them. Empty unless it covers the items in order. */
function rangesOf(types: Int32Array, itemCount: number): { type: number; first: number; end: number }[] {
  const ranges = [];
  let covered = 0;
  for (let at = 0; at < types.length; at += 3) {
    if (types[at + 1] !== covered || types[at + 2] <= 0) return [];
    ranges.push({ type: types[at], first: covered, end: (covered += types[at + 2]) });
  }
  return covered === itemCount ? ranges : [];
}

function mendTypes(items: Item[], types: Int32Array): boolean {
  const ranges = rangesOf(types, items.length);
  let mended = ranges.length === 0 && items.length > 0;
  ranges.forEach(({ type, first, end }, index) => {
    const own = items.slice(first, end).map((item) => item.type);
    if (own.every((other) => other === type)) return;
    mended = true;
    const isInOrder = (value: number): boolean =>
      value > (ranges[index - 1]?.type ?? -1) && value < (ranges[index + 1]?.type ?? 0x10000);
    const isTableRight = own.includes(type) || (own.length === 1 && isInOrder(type) && !isInOrder(own[0]));
    if (isTableRight) for (let at = first; at < end; at++) items[at] = { ...items[at], type };
  });
  return mended;
}

/** A file says twice where each item lies and what type it has, so one wrong int loses nothing. */
export function readItemTable(types: Int32Array, offsets: Int32Array, area: Int32Array): ItemTable {
  const listedStart = (index: number): number => offsets[index] ?? area.byteLength;
  const agrees = (index: number): boolean =>
    index === offsets.length || ownEnd(area, offsets[index]) === listedStart(index + 1);
  let [reached, lostCount, mended] = [0, 0, false];
  const items = Array.from(offsets, (listed, index): Item => {
    const isSound = agrees(index) && listed >= reached;
    mended ||= !isSound;
    const start = isSound ? listed : reached;
    const next = listedStart(index + 1);
    const end = agrees(index + 1) && next >= start + 8 ? next : ownEnd(area, start);
    const key = area[start / 4] ?? -1;
    const header = { type: key >>> 16, id: key & 0xffff };
    if (Number.isNaN(end)) {
      lostCount++;
      if (next > reached && next <= area.byteLength && next % 4 === 0) reached = next;
      return { ...header, ints: area.subarray(0, 0) };
    }
    reached = end;
    return { ...header, ints: area.subarray(start / 4 + 2, end / 4) };
  });
  return { items, mended: mendTypes(items, types) || mended, lostCount };
}
