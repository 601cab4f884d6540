import type { Tee } from '../physics/index.ts';
import type { Terrain } from '../physics/world/terrain.ts';
import { Trait } from '../physics/world/traits.ts';

/** Aims and headings are in these parts of a turn, clockwise from the right. */
export const TURN = 128;
export const NO_AIM = TURN;
export const DOWN = TURN / 4;
export const UP = DOWN + TURN / 2;
/** With a last entry of 0 for `NO_AIM`. */
const tableOf = (of: (radians: number) => number): Float64Array =>
  Float64Array.from({ length: TURN + 1 }, (_, aim) => (aim === NO_AIM ? 0 : of((aim / TURN) * 2 * Math.PI)));
export const COSINES = tableOf(Math.cos);
export const SINES = tableOf(Math.sin);

export const wrapped = (aim: number): number => aim & (TURN - 1);
/** Turned by a share of the way to straight up, since a tee must also fight gravity. */
export const raised = (aim: number, share: number): number =>
  aim + Math.round((wrapped(UP - aim + TURN / 2) - TURN / 2) * share);
export const aimAlong = (x: number, y: number): number =>
  x === 0 && y === 0 ? NO_AIM : wrapped(Math.round((Math.atan2(y, x) / (2 * Math.PI)) * TURN));

const RAY_STEP = 24;
const LONGEST_RAY = 2000;

/** Roughly the first cell that would stop a hook or a shot, or -1. */
export function wallAlong(terrain: Terrain, tee: Tee, aim: number, reach: number): number {
  const stepX = COSINES[aim] * RAY_STEP;
  const stepY = SINES[aim] * RAY_STEP;
  let { x, y } = tee;
  for (let along = RAY_STEP; along <= Math.min(reach, LONGEST_RAY); along += RAY_STEP) {
    const cell = terrain.cellCut((x += stepX), (y += stepY));
    if (terrain.traits(cell) & (Trait.solid | Trait.obstacle)) return cell;
  }
  return -1;
}

/** An untuned grenade starts this far out, flies this far in a tick, and its blast fades between these distances. */
export const MUZZLE = 21;
const FLIGHT = 20;
const [FULL_BLAST, NO_BLAST] = [48, 135];
const MOST_FLIGHT_TICKS = 4;

/** The share of a full blast by which a grenade would push the tee along a heading. */
function pushOf(terrain: Terrain, tee: Tee, aim: number, heading: number): number {
  for (let tick = 0; tick < MOST_FLIGHT_TICKS; tick++) {
    const along = MUZZLE + FLIGHT * (tick + 1) - 1;
    const x = COSINES[aim] * along;
    const y = SINES[aim] * along;
    if (!(terrain.traits(terrain.cellCut(tee.x + x, tee.y + y)) & Trait.solid)) continue;
    const awayX = tee.velX * tick - x;
    const awayY = tee.velY * tick - y;
    const distance = Math.sqrt(awayX * awayX + awayY * awayY) + 1;
    const power = Math.min((NO_BLAST - distance) / (NO_BLAST - FULL_BLAST), 1);
    return (Math.max(power, 0) * (awayX * COSINES[heading] + awayY * SINES[heading])) / distance;
  }
  return 0;
}

/** The aim at which a grenade pushes the tee hardest along a heading, if any pushes by the least share. */
export function bestBlast(terrain: Terrain, tee: Tee, heading: number, leastPush: number): number {
  const behind = heading + TURN / 2;
  let [best, bestPush] = [NO_AIM, 0];
  for (let offset = -24; offset <= 24; offset += 8) {
    const push = pushOf(terrain, tee, wrapped(behind + offset), heading);
    if (push > bestPush) [best, bestPush] = [wrapped(behind + offset), push];
  }
  for (let step = 4; step >= 1 && best !== NO_AIM; step >>= 1)
    for (let side = -1; side <= 1; side += 2) {
      const aim = wrapped(best + side * step);
      const push = pushOf(terrain, tee, aim, heading);
      if (push > bestPush) [best, bestPush] = [aim, push];
    }
  return bestPush >= leastPush ? best : NO_AIM;
}
