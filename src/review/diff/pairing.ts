/** How well two things match. Anything up to 0 means that they do not. */
export type Likeness<Item> = (before: Item, after: Item) => number;

export interface Pairing<Item> {
  /** From each item of the second list to its partner in the first. */
  readonly partners: ReadonlyMap<Item, Item>;
  readonly removed: readonly Item[];
}

/** Each pass pairs what is left, best first, so sure and cheap tests go before vague and costly ones. */
export function pairUp<Item>(
  before: readonly Item[],
  after: readonly Item[],
  passes: readonly Likeness<Item>[],
): Pairing<Item> {
  const partners = new Map<Item, Item>();
  const taken = new Set<Item>();
  for (const likeness of passes) {
    const candidates: { old: Item; next: Item; score: number; distance: number }[] = [];
    after.forEach((next, nextAt) => {
      if (partners.has(next)) return;
      before.forEach((old, oldAt) => {
        const score = taken.has(old) ? 0 : likeness(old, next);
        if (score > 0) candidates.push({ old, next, score, distance: Math.abs(oldAt - nextAt) });
      });
    });
    candidates.sort((a, b) => b.score - a.score || a.distance - b.distance);
    for (const { old, next } of candidates) {
      if (taken.has(old) || partners.has(next)) continue;
      partners.set(next, old);
      taken.add(old);
    }
  }
  return { partners, removed: before.filter((old) => !taken.has(old)) };
}

/** The fewest indices to take out so that the rest of the positions ascend. Negative ones are passed over. */
export function outOfOrder(positions: readonly number[]): Set<number> {
  const [tails, previous]: number[][] = [[], []];
  const moved = new Set<number>();
  positions.forEach((position, index) => {
    if (position < 0) return;
    let [low, high] = [0, tails.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (positions[tails[middle]] < position) low = middle + 1;
      else high = middle;
    }
    previous[index] = tails[low - 1] ?? -1;
    tails[low] = index;
    moved.add(index);
  });
  for (let index = tails.at(-1) ?? -1; index >= 0; index = previous[index]) moved.delete(index);
  return moved;
}

/** For each key of `after`, the position of an equal one in `before`, or -1. None is used twice. */
export function matchKeys(before: readonly string[], after: readonly string[]): number[] {
  const positions = after.map(() => -1);
  // The common ends go first, so that one of many equal keys does not seem to have moved.
  let [start, oldEnd, end] = [0, before.length, after.length];
  for (; start < oldEnd && start < end && before[start] === after[start]; start++) positions[start] = start;
  while (start < oldEnd && start < end && before[oldEnd - 1] === after[end - 1]) positions[--end] = --oldEnd;
  const free = new Map<string, number[]>();
  for (let at = oldEnd - 1; at >= start; at--) {
    const list = free.get(before[at]);
    if (list) list.push(at);
    else free.set(before[at], [at]);
  }
  for (let at = start; at < end; at++) positions[at] = free.get(after[at])?.pop() ?? -1;
  return positions;
}

export function unmatched(before: readonly unknown[], positions: readonly number[]): number[] {
  const used = new Set(positions);
  return [...before.keys()].filter((at) => !used.has(at));
}

/** From 0 to 1: the share of the larger set that both hold. */
export function overlap<Key>(a: ReadonlyMap<Key, unknown>, b: ReadonlyMap<Key, unknown>): number {
  if (a.size > b.size) return overlap(b, a);
  let shared = 0;
  for (const key of a.keys()) if (b.has(key)) shared++;
  return shared / Math.max(b.size, 1);
}
