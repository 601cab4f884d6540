/** Up to this many things in view are all drawn. */
const CROWD = 400;
const COLUMN_PIXELS = 8;

/**
 * Of more things than can be told apart, the highest and the lowest of each kind in each column of pixels, so that no
 * peak is lost. They keep their order.
 */
export function thinned<Thing>(
  things: readonly Thing[],
  x: (thing: Thing) => number,
  y: (thing: Thing) => number,
  kind: (thing: Thing) => number = () => 0,
): readonly Thing[] {
  if (things.length <= CROWD) return things;
  const kinds: Map<number, { least: number; most: number }>[] = [];
  things.forEach((thing, at) => {
    const [columns, column] = [(kinds[kind(thing)] ??= new Map()), Math.floor(x(thing) / COLUMN_PIXELS)];
    const ends = columns.get(column);
    if (!ends) columns.set(column, { least: at, most: at });
    else if (y(thing) < y(things[ends.least])) ends.least = at;
    else if (y(thing) > y(things[ends.most])) ends.most = at;
  });
  const kept = kinds.flatMap((columns) => [...columns.values()].flatMap(({ least, most }) => [least, most]));
  return [...new Set(kept)].sort((a, b) => a - b).map((at) => things[at]);
}
