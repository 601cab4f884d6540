import type { Point } from '../model/records.ts';
import { TICKS_PER_SECOND, type Game, type Tee } from '../physics/index.ts';
import { Trait } from '../physics/world/traits.ts';
import { COSINES, MUZZLE, SINES } from './aims.ts';

/** Where a grenade lands, and in which tick, counting the one in which it is fired as 1. */
export interface Landing extends Point {
  readonly ticks: number;
}

const LONGEST_FLIGHT_TICKS = 150;
const RELOAD_TICKS = 25;
/** Sideways, a tee makes about this much a tick from a standstill. */
const OWN_SPEED = 5;
const BLAST_WORLD = 70;

function landingOf(game: Game, tee: Tee, aim: number): Landing | null {
  const { terrain } = game;
  const { speed, curvature, lifetimeSeconds } = game.tuningOf(tee).grenade;
  const lastTick = Math.min(lifetimeSeconds * TICKS_PER_SECOND, LONGEST_FLIGHT_TICKS);
  let [lastX, lastY] = [tee.x, tee.y];
  for (let ticks = 1; ticks <= lastTick; ticks++) {
    const travel = (ticks / TICKS_PER_SECOND) * speed;
    const x = tee.x + COSINES[aim] * (MUZZLE + travel);
    const y = tee.y + SINES[aim] * (MUZZLE + travel) + (curvature / 10_000) * travel * travel;
    if (terrain.traits(terrain.cellCut(x, y)) & Trait.solid)
      return { x: (x + lastX) / 2, y: (y + lastY) / 2, ticks };
    lastX = x;
    lastY = y;
  }
  return null;
}

/** The landing of a grenade, if the tee could be there in time with another one loaded: the double rocket. */
export function landingToMeet(game: Game, tee: Tee, aim: number): Landing | null {
  const landing = landingOf(game, tee, aim);
  if (!landing || landing.ticks < RELOAD_TICKS) return null;
  const { ticks } = landing;
  const speed = (landing.x - tee.x) / ticks;
  if (speed > Math.max(tee.velX, OWN_SPEED) + 2 || speed < Math.min(tee.velX, -OWN_SPEED) - 2) return null;
  const fallenY = tee.y + tee.velY * ticks + (game.tuningOf(tee).gravity * ticks * ticks) / 2;
  const highestY = tee.y - Math.min(tee.velY, 0) ** 2;
  return landing.y < fallenY + BLAST_WORLD && landing.y > highestY - BLAST_WORLD ? landing : null;
}
