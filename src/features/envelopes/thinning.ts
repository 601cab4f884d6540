/** Up to this many things in view are all drawn. */
const CROWD = 400;
const COLUMN_PIXELS = 8;

interface ColumnEnds {
  leastAt: number;
  least: number;
  mostAt: number;
  most: number;
}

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
  const kinds: Map<number, ColumnEnds>[] = [];
  for (let at = 0; at < things.length; at++) {
    const thing = things[at];
    const columns = (kinds[kind(thing)] ??= new Map());
    const column = Math.floor(x(thing) / COLUMN_PIXELS) | 0;
    const height = y(thing);
    const ends = columns.get(column);
    if (!ends) columns.set(column, { leastAt: at, least: height, mostAt: at, most: height });
    else if (height < ends.least) {
      ends.least = height;
      ends.leastAt = at;
    } else if (height > ends.most) {
      ends.most = height;
      ends.mostAt = at;
    }
  }
  const kept = kinds.flatMap((columns) =>
    [...columns.values()].flatMap(({ leastAt, mostAt }) => [leastAt, mostAt]),
  );
  return [...new Set(kept)].sort((a, b) => a - b).map((at) => things[at]);
}
