import { toInt } from '../arithmetic.ts';
import { TEE_SIZE, TICKS_PER_SECOND, Weapon } from '../constants.ts';
import type { Game } from '../game.ts';
import { TOP_SPEED } from '../tee/contact.ts';
import type { Tee } from '../tee/tee.ts';
import { Vec, ZERO } from '../vec.ts';
import { slide } from '../world/slide.ts';

const NINJA_TICKS = 15 * TICKS_PER_SECOND;
const DASH_TICKS = 10;
const HOP_LENGTH = 50;
const REACH = 2 * TEE_SIZE;
const KNOCK = new Vec(0, -10);
/** A shield backdates the ninja to this tick. In the first five seconds of a map that is not long enough ago. */
const LONG_AGO_TICK = -500;

export function giveNinja(game: Game, tee: Tee): void {
  tee.ninjaTick = game.now;
  tee.weaponsOwned |= 1 << Weapon.ninja;
  if (tee.weapon !== Weapon.ninja) tee.lastWeapon = tee.weapon;
  tee.weapon = Weapon.ninja;
}

export function expireNinja(tee: Tee): void {
  tee.ninjaTick = LONG_AGO_TICK;
  tee.dashTicks = 0;
  tee.dashDirection = ZERO;
}

export function startDash(tee: Tee, aim: Vec): void {
  tee.dashDirection = aim;
  tee.dashTicks = DASH_TICKS;
  tee.dashEndSpeed = toInt(Math.min(tee.velocity.length, TOP_SPEED));
  tee.dashHitsLow = tee.dashHitsHigh = 0;
}

export function workNinja(game: Game, tee: Tee): void {
  if (game.now - tee.ninjaTick > NINJA_TICKS) {
    tee.weaponsOwned &= ~(1 << Weapon.ninja);
    tee.dashTicks = 0;
    tee.weapon = tee.lastWeapon;
  } else if (--tee.dashTicks === 0) tee.velocity = tee.dashDirection.times(tee.dashEndSpeed);
  else if (tee.dashTicks > 0) hop(game, tee);
}

/** A hop comes before the start of the sweep is noted, so a dash touches only the tiles where each hop lands. */
function hop(game: Game, tee: Tee): void {
  tee.velocity = tee.dashDirection.times(HOP_LENGTH);
  slide(game.terrain, tee, game.tuningOf(tee));
  tee.velocity = ZERO;
  for (const victim of game.living) {
    if (victim === tee || !game.meet(tee, victim) || !(tee.seen.distanceTo(victim.seen) <= REACH)) continue;
    const hits = victim.id < 32 ? 'dashHitsLow' : 'dashHitsHigh';
    if (tee[hits] & (1 << victim.id)) continue;
    tee[hits] |= 1 << victim.id;
    victim.push(KNOCK);
    game.report('ninjaHit', victim, tee.id);
  }
}
