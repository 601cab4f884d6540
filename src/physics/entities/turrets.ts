import { f } from '../arithmetic.ts';
import { TEE_SIZE, TICKS_PER_SECOND } from '../constants.ts';
import type { Game } from '../game.ts';
import type { Tape } from '../tape.ts';
import { freeze, thaw } from '../tee/freeze.ts';
import { firstTeeOn, isWithin, nearestOf } from '../tee/search.ts';
import type { Tee } from '../tee/tee.ts';
import { ZERO } from '../vec.ts';
import { explodeOncePerTeam } from '../weapons/explosions.ts';
import type { Site } from '../world/sites.ts';
import { EntityTile } from '../world/tileIds.ts';
import { sightCut, trace } from '../world/traces.ts';

const PLASMA_TICKS = 75;
const PLASMA_GAIN = f(1.1);

export const turretFreezes = (id: number): boolean =>
  id === EntityTile.freezeTurret || id === EntityTile.explodingFreezeTurret;
const turretExplodes = (id: number): boolean =>
  id === EntityTile.explodingThawTurret || id === EntityTile.explodingFreezeTurret;

/** Each team has a clock of its own at a turret, and so has each solo tee. */
const clockOf = (game: Game, tee: Tee): number => (tee.isSolo ? 2 * tee.id + 1 : 2 * game.teamOf(tee));

export class Turret {
  readonly kind = 'turret';
  readonly site: Site;
  /** By clock, as far as any has been used. */
  private readonly shotTicks: number[] = [];

  constructor(site: Site) {
    this.site = site;
  }

  run(game: Game): void {
    let inSight: Tee[] | undefined;
    for (const tee of game.living) if (this.canShoot(game, tee)) (inSight ??= []).push(tee);
    if (!inSight) return;
    const place = game.placeOf(this.site);
    const rivals = inSight.filter((tee) => clockOf(game, tee) === 0);
    const chosen = nearestOf(rivals, place);
    for (const tee of game.tees) {
      if (!inSight.includes(tee) || (rivals.includes(tee) && tee !== chosen)) continue;
      const clock = clockOf(game, tee);
      while (this.shotTicks.length <= clock) this.shotTicks.push(0);
      this.shotTicks[clock] = game.now;
      const velocity = tee.seen.minus(place).unit();
      game.beams.push(
        Object.assign(new Plasma(), { turretId: this.site.id, teeId: tee.id, position: place, velocity }),
      );
    }
  }

  /** A laser blocker does not hide a tee from a turret. It only stops the plasma. */
  private canShoot(game: Game, tee: Tee): boolean {
    const { plasmaRange, plasmaPerSecond } = game.settings;
    const place = game.placeOf(this.site);
    return (
      plasmaPerSecond > 0 &&
      isWithin(tee, plasmaRange + TEE_SIZE, place) &&
      game.now - (this.shotTicks[clockOf(game, tee)] ?? 0) >=
        Math.floor(TICKS_PER_SECOND / plasmaPerSecond) &&
      game.isOnFor(this.site, tee) &&
      !trace(game.terrain, place, tee.seen)
    );
  }

  transfer(tape: Tape): void {
    tape.ints(this.shotTicks);
  }
}

/** It belongs to the tee that it was aimed at: it hits only those who meet that tee, and ends with it. */
export class Plasma {
  readonly kind = 'plasma';
  turretId = 0;
  teeId = 0;
  position = ZERO;
  velocity = ZERO;
  private ticksLeft = PLASMA_TICKS;

  /** Returns whether it flies on. */
  run(game: Game): boolean {
    const target = game.tees[this.teeId];
    if (this.ticksLeft-- === 0 || !target.alive) return false;
    const from = (this.position = this.position.plus(this.velocity));
    this.velocity = this.velocity.times(PLASMA_GAIN);
    const to = from.plus(this.velocity);
    const victim = firstTeeOn(game, from, to, 0, (tee) => game.meet(target, tee))?.tee;
    if (victim && turretFreezes(this.turretId)) freeze(game, victim);
    else if (victim) thaw(victim);
    const hitsWall = sightCut(game.terrain, from, to) !== null;
    // Meeting a tee and a wall in one tick, it explodes twice.
    if (victim && turretExplodes(this.turretId)) explodeOncePerTeam(game, from, target);
    if (hitsWall && turretExplodes(this.turretId)) explodeOncePerTeam(game, from, target);
    return !victim && !hitsWall;
  }

  transfer(tape: Tape): void {
    this.turretId = tape.int(this.turretId);
    this.teeId = tape.int(this.teeId);
    this.position = tape.vec(this.position);
    this.velocity = tape.vec(this.velocity);
    this.ticksLeft = tape.int(this.ticksLeft);
  }
}
