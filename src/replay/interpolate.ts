import { distance } from '../model/points.ts';
import type { Point } from '../model/records.ts';
import type { Character, World } from './world.ts';

/** Further than any tee flies in a tick, so it was teleported or respawned and must not be seen sliding there. */
const JUMP_WORLD_PER_TICK = 200;

export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;
export const mixPoints = (from: Point, to: Point, share: number): Point => ({
  x: mix(from.x, to.x, share),
  y: mix(from.y, to.y, share),
});

/** The short way round. */
export const mixRadians = (from: number, to: number, share: number): number =>
  from + Math.atan2(Math.sin(to - from), Math.cos(to - from)) * share;

function mixCharacters(from: Character, to: Character, share: number): Character {
  return {
    ...from,
    aimRadians: mixRadians(from.aimRadians, to.aimRadians, share),
    hook: from.hook && to.hook ? mixPoints(from.hook, to.hook, share) : from.hook,
  };
}

/** The world at a tick, which may be fractional, between two snapshots. Things appear and vanish with the earlier one. */
export function worldBetween(from: World, to: World, tick: number): World {
  const ticks = to.tick - from.tick;
  if (ticks <= 0 || tick <= from.tick) return from;
  if (tick >= to.tick) return to;
  const share = (tick - from.tick) / ticks;
  const glide = <Thing extends Point>(
    things: readonly Thing[],
    next: readonly Thing[],
    keyOf: (thing: Thing) => number | string | undefined,
    blend: (thing: Thing, later: Thing) => Thing = (thing) => thing,
  ): readonly Thing[] => {
    if (things === next) return things;
    const nextByKey = new Map(next.map((thing) => [keyOf(thing), thing]));
    nextByKey.delete(undefined);
    return things.map((thing) => {
      const later = nextByKey.get(keyOf(thing));
      if (!later || distance(later, thing) > JUMP_WORLD_PER_TICK * ticks) return thing;
      return { ...blend(thing, later), ...mixPoints(thing, later, share) };
    });
  };
  return {
    ...from,
    tick,
    characters: glide(
      from.characters,
      to.characters,
      ({ id }) => id,
      (a, b) => mixCharacters(a, b, share),
    ),
    projectiles: glide(from.projectiles, to.projectiles, ({ id, weapon }) => `${id} ${weapon}`),
    lasers: glide(
      from.lasers,
      to.lasers,
      ({ id }) => id,
      (a, b) => ({ ...a, from: mixPoints(a.from, b.from, share) }),
    ),
    pickups: glide(from.pickups, to.pickups, ({ id }) => id),
    flags: glide(from.flags, to.flags, ({ team }) => team),
  };
}

/** The same within a run of worlds in tick order. */
export function worldAt(worlds: readonly World[], tick: number): World | null {
  const at = Math.max(
    worlds.findLastIndex((world) => world.tick <= tick),
    0,
  );
  return worlds[at] ? worldBetween(worlds[at], worlds[at + 1] ?? worlds[at], tick) : null;
}
