import { EMPTY_CELL, makeCell } from '../../../model/cells.ts';
import type { GridDraft } from '../../../model/gridDraft.ts';
import type { Point } from '../../../model/records.ts';
import { rowByRow, type Region } from '../../../model/region.ts';
import { OPAQUE_WALL, Trait, chanceAt, type Terrain } from './terrain.ts';
import type { Stamp } from './theme.ts';
import { asPart, type Steps } from '../../../model/steps.ts';

/** Things of several tiles. They are found again by their ids, so one that still fits stays, wherever it was moved. */
export interface Stamping {
  readonly stamps: readonly Stamp[];
  /** Whether the physics allow it with its top left corner there. */
  fits(terrain: Terrain, stamp: Stamp, x: number, y: number): boolean;
  /** What to try with its bottom left corner at this position, best first. */
  offers(terrain: Terrain, x: number, y: number): readonly Stamp[];
}

function everyCell(
  [first, width, height]: Stamp,
  holds: (right: number, down: number, id: number) => boolean,
): boolean {
  for (let down = 0; down < height; down++)
    for (let right = 0; right < width; right++)
      if (!holds(right, down, first + down * 16 + right)) return false;
  return true;
}

const NONE: readonly Stamp[] = [];
const PROP_SHARE = 0.3;
const SMALL_PLATES = [1, 2, 16, 17, 18, 32];

export function metalPlates(): Stamping {
  const squares = (size: number, ids: number[]): Stamp[] => ids.map((id) => [id, size, size]);
  const sizes = [squares(3, [80]), squares(2, [3, 5]), squares(1, SMALL_PLATES)];
  const shares = [0.25, 0.6, 1];
  return {
    stamps: sizes.flat(),
    fits: (terrain, stamp, x, y) =>
      everyCell(stamp, (right, down) => terrain.at(x + right, y + down) === Trait.unhookable),
    offers: (terrain, x, y) =>
      terrain.at(x, y) === Trait.unhookable
        ? sizes
            .filter((_, size) => chanceAt(x, y, size) < shares[size])
            .map((choices) => choices[Math.floor(chanceAt(x, y, 7) * choices.length)])
        : NONE,
  };
}

/** Trees and the like, which stand in plain air on level ground. */
export function standingProps(stamps: readonly Stamp[]): Stamping {
  return {
    stamps,
    fits(terrain, stamp, x, y) {
      const floorY = y + stamp[2];
      // The floor's last tile is rounded off, and would leave a prop in the air.
      for (let right = -1; right <= stamp[1]; right++) {
        const needed = right < 0 || right === stamp[1] ? OPAQUE_WALL : Trait.hookable;
        if (!(terrain.at(x + right, floorY) & needed)) return false;
      }
      return everyCell(stamp, (right, down) => terrain.at(x + right, y + down) === 0);
    },
    offers: (terrain, x, y) =>
      terrain.at(x, y + 1) === Trait.hookable && terrain.at(x, y) === 0 && chanceAt(x, y, 8) < PROP_SHARE
        ? [stamps[Math.floor(chanceAt(x, y, 9) * stamps.length)]]
        : NONE,
  };
}

/** Removes whole what no longer fits in the region, and fills the room there. Tiles of no stamp are left alone. */
export function* restamp(cells: GridDraft, stamping: Stamping, terrain: Terrain, region: Region): Steps {
  const owners = new Map<number, Stamp>();
  for (const stamp of stamping.stamps)
    everyCell(stamp, (_right, _down, id) => Boolean(owners.set(id, stamp)));
  const freed: Point[] = [];
  const removeIfUnfit = (x: number, y: number): void => {
    const id = cells.idAt(x, y);
    const stamp = id === 0 ? undefined : owners.get(id);
    if (!stamp) return;
    const [left, top] = [x - ((id - stamp[0]) & 15), y - ((id - stamp[0]) >> 4)];
    const isThere = (right: number, down: number, own: number): boolean =>
      cells.idAt(left + right, top + down) === own;
    if (everyCell(stamp, isThere) && stamping.fits(terrain, stamp, left, top)) return;
    everyCell(stamp, (right, down, own) => {
      if (!isThere(right, down, own)) return true;
      cells.set(left + right, top + down, EMPTY_CELL);
      freed.push({ x: left + right, y: top + down });
      return true;
    });
  };
  yield* asPart(rowByRow(region, removeIfUnfit), 0, 2);
  const place = (x: number, bottom: number): void => {
    for (const stamp of stamping.offers(terrain, x, bottom)) {
      const y = bottom - stamp[2] + 1;
      if (y < 0 || x + stamp[1] > terrain.width || !stamping.fits(terrain, stamp, x, y)) continue;
      if (!everyCell(stamp, (right, down) => cells.idAt(x + right, y + down) === 0)) continue;
      everyCell(stamp, (right, down, id) => {
        cells.set(x + right, y + down, makeCell({ id }));
        return true;
      });
      return;
    }
  };
  // From the bottom, since a stamp grows upwards from its place.
  yield* asPart(rowByRow(new Map([...region].sort(([a], [b]) => b - a)), place), 1, 2);
  for (const { x, y } of freed) place(x, y);
}
