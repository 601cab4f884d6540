import { LIMITS } from '../model/limits.ts';
import { clamp } from '../model/numbers.ts';
import { listOf, natural, nullable, text, tuple, type Shaped } from './shapes.ts';

const key = text(LIMITS.settingsBytes + 10);

/** Items that go behind another, or first. If that one is gone, they go to the position that their author saw. */
export const placement = tuple(nullable(key), natural, listOf(key));
export type Placement = Shaped<typeof placement>;

/** The most items of `to` that are in the order that they have in `from`. */
function unmovedItems(from: readonly string[], to: readonly string[]): Set<string> {
  const oldPlaces = new Map(from.map((item, at) => [item, at]));
  type Chain = { item: string; oldPlace: number; previous: Chain | undefined };
  const chains: Chain[] = [];
  for (const item of to) {
    const oldPlace = oldPlaces.get(item);
    if (oldPlace === undefined) continue;
    let [low, high] = [0, chains.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (chains[middle].oldPlace < oldPlace) low = middle + 1;
      else high = middle;
    }
    chains[low] = { item, oldPlace, previous: chains[low - 1] };
  }
  const unmoved = new Set<string>();
  for (let chain = chains.at(-1); chain; chain = chain.previous) unmoved.add(chain.item);
  return unmoved;
}

/** Names only the items that are new or moved, so that what others do to the rest stands. */
export function placementsBetween(from: readonly string[], to: readonly string[]): Placement[] {
  if (from === to || (from.length === to.length && from.every((item, at) => item === to[at]))) return [];
  const unmoved = unmovedItems(from, to);
  const placements: [string | null, number, string[]][] = [];
  to.forEach((item, at) => {
    if (unmoved.has(item)) return;
    if (at === 0 || unmoved.has(to[at - 1])) placements.push([to[at - 1] ?? null, at, []]);
    placements[placements.length - 1][2].push(item);
  });
  return placements;
}

export const placedItems = (placements: readonly Placement[]): Set<string> =>
  new Set(placements.flatMap(([, , items]) => items));

/** The list without what no longer `exists`, and with the placed items in their places. */
export function withPlacements(
  list: readonly string[],
  placements: readonly Placement[],
  exists: (item: string) => boolean,
): string[] {
  const placed = placedItems(placements);
  const rest = list.filter((item) => !placed.has(item) && exists(item));
  const places = new Map(placed.size > 0 ? rest.map((item, at) => [item, at]) : []);
  const inFrontOf = new Map<number, string[]>();
  let count = 0;
  for (const [behind, position, items] of placements) {
    const anchor = behind === null ? -1 : places.get(behind);
    const at = anchor === undefined ? clamp(position - count, 0, rest.length) : anchor + 1;
    const here = inFrontOf.get(at) ?? [];
    inFrontOf.set(at, here);
    for (const item of items) if (placed.delete(item) && exists(item)) here.push(item);
    count += items.length;
  }
  return [
    ...rest.flatMap((item, at) => [...(inFrontOf.get(at) ?? []), item]),
    ...(inFrontOf.get(rest.length) ?? []),
  ];
}

/** Server settings have no ids, so a line is known by its text and by how many equal lines precede it. */
export function keysOfLines(lines: readonly string[]): string[] {
  const counts = new Map<string, number>();
  return lines.map((line) => {
    const count = counts.get(line) ?? 0;
    counts.set(line, count + 1);
    return `${count}:${line}`;
  });
}

export const lineOfKey = (lineKey: string): string => lineKey.slice(lineKey.indexOf(':') + 1);
