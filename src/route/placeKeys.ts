import { HookState, Jumped, Weapon, type Game, type Tee } from '../physics/index.ts';
import { COSINES, SINES } from './aims.ts';
import { mixed } from './random.ts';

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
    bit(tee.weapon > Weapon.gun && tee.reloadTicks < 8, 4) |
    bit(game.projectiles.length + game.beams.length > 0, 5) |
    (Math.min(tee.airJumpsMade, 7) << 6) |
    ((tee.freezeTicks >> 5) << 9);
  const speeds = (Math.round(tee.velX / 6) << 16) ^ (Math.round(tee.velY / 6) & 0xffff);
  return mixed(mixed(placeKey, flags), speeds) >> 1;
}

/** Roughly the speed along a heading that a tee has or can still get from its air jump and its grenade. */
export function worthOf(tee: Tee, heading: number): number {
  const { velX, velY } = tee;
  const x = COSINES[heading];
  const y = SINES[heading] - 0.3;
  const speed = (velX * x + velY * y) * 0.7 + Math.sqrt(velX * velX + velY * velY) * 0.55;
  const lead = ((tee.x & 63) * x + (tee.y & 63) * y) * 0.025;
  const grenade = tee.weapon === Weapon.grenade ? 12 - tee.reloadTicks * 0.45 : 0;
  return speed + lead + grenade + (tee.jumped & Jumped.spent ? 0 : 5);
}
