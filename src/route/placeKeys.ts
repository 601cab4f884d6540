import { HookState, Jumped, Weapon, type Game, type Tee } from '../physics/index.ts';
import { COSINES, SINES } from './aims.ts';
import { mixed } from './random.ts';

const SPEED_BUCKET = 9;
const NEARLY_LOADED_TICKS = 8;

const bit = (isSet: boolean, place: number): number => (isSet ? 1 << place : 0);

/** A hash of all that changes the way on from a place. */
export function contextOf(game: Game, tee: Tee): number {
  const frozen = bit(tee.deepFrozen, 14) | bit(tee.liveFrozen, 15) | bit(tee.freezeTicks > 0, 16);
  let key = mixed(1, tee.raceState | (tee.weaponsOwned << 2) | (tee.teleCheckpoint << 8) | (tee.jumps << 16));
  key = mixed(key, tee.abilities | frozen);
  const { offWords } = game.switchesOf(tee);
  for (let word = 0; word < offWords.length; word++)
    if (offWords[word]) key = mixed(key + word, offWords[word]);
  return key;
}

// Keys have 31 bits, which the engine keeps unboxed. Two things that share a key by chance merely compete.

/** A place is a square of 2×2 tiles in one context. */
export const placeKeyOf = (game: Game, tee: Tee): number =>
  mixed(mixed(contextOf(game, tee), tee.x >> 6), tee.y >> 6) >> 1;

/** A place keeps one state for each tile, speed and readiness to move. */
export function stateKeyOf(placeKey: number, game: Game, tee: Tee): number {
  const flags =
    ((tee.x >> 5) & 1) |
    ((tee.y >> 4) & 2) |
    bit((tee.jumped & Jumped.spent) !== 0, 2) |
    bit(tee.hookState === HookState.attached, 3) |
    bit(tee.weapon > Weapon.gun && tee.reloadTicks < NEARLY_LOADED_TICKS, 4) |
    bit(game.projectiles.length + game.beams.length > 0, 5) |
    (Math.min(tee.airJumpsMade, 7) << 6) |
    ((tee.freezeTicks >> 5) << 9);
  const speeds = (Math.round(tee.velX / SPEED_BUCKET) << 16) ^ (Math.round(tee.velY / SPEED_BUCKET) & 0xffff);
  return mixed(mixed(placeKey, flags), speeds) >> 1;
}

/** What each thing is worth, in units a tick. */
const Worth = {
  speedAlong: 0.7,
  anySpeed: 0.55,
  worldUnitAhead: 0.025,
  airJump: 5,
  grenade: 12,
  reloadTick: -0.35,
} as const;
/** Height can be turned into speed, so each heading counts as this much further up. */
const LIFT = 0.35;
const JUMP_SPEED_AT_LEAST = 4;

/** Roughly the speed along a heading that a tee has or can still get. It ranks the states of one place. */
export function worthOf(tee: Tee, heading: number): number {
  const x = COSINES[heading];
  const y = SINES[heading] - LIFT;
  const canJump = !(tee.jumped & Jumped.spent);
  const { velX } = tee;
  // A fall does no harm while a jump can end it.
  const velY = canJump && y < 0 ? Math.min(tee.velY, -JUMP_SPEED_AT_LEAST) : tee.velY;
  return (
    (velX * x + velY * y) * Worth.speedAlong +
    Math.sqrt(velX * velX + (velY > 0 && y < 0 ? 0 : velY * velY)) * Worth.anySpeed +
    ((tee.x & 63) * x + (tee.y & 63) * y) * Worth.worldUnitAhead +
    (canJump ? Worth.airJump : 0) +
    (tee.weapon === Weapon.grenade ? Worth.grenade + tee.reloadTicks * Worth.reloadTick : 0)
  );
}
