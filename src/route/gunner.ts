import { Ability, Weapon, type Game, type Tee } from '../physics/index.ts';
import { COSINES, DOWN, TURN, UP, raised, wallAlong, wrapped } from './aims.ts';
import { landingToMeet } from './lobs.ts';
import { NEVER, type Move } from './move.ts';
import type { Random } from './random.ts';

/** How often a move does each thing, where it can. */
const Chance = { fire: 0.75, lob: 0.08, farGrenade: 0.05, keepGrenade: 0.97, keepOtherWeapon: 0.8 } as const;
const FAR_SHOT_WORLD = 700;
const PICKED_UP_WEAPONS = [Weapon.shotgun, Weapon.grenade, Weapon.laser];

/** Plans the shots of a move. Only those that can move or thaw a lone tee are of use. */
export class Gunner {
  private readonly game: Game;
  private readonly tee: Tee;
  private readonly move: Move;
  private readonly random: Random;

  constructor(game: Game, tee: Tee, move: Move, random: Random) {
    this.game = game;
    this.tee = tee;
    this.move = move;
    this.random = random;
  }

  /** Now and then makes the whole move a double rocket: lob a grenade, meet it, jump and fire another. */
  planLob(heading: number): boolean {
    const { random, tee, move } = this;
    if (tee.weapon !== Weapon.grenade || tee.reloadTicks > 0 || !random.chance(Chance.lob)) return false;
    for (let attempt = 0; attempt < 4; attempt++) {
      const aim = wrapped(
        UP + Math.round(tee.velX * random.below(20) * 0.1) + random.spread(3 + attempt * 8),
      );
      const landing = landingToMeet(this.game, tee, aim);
      if (!landing) continue;
      move.lobAim = aim;
      move.goalX = landing.x + COSINES[heading] * random.below(60);
      move.length = landing.ticks + 2;
      move.jumpTick = random.chance(0.85) ? landing.ticks - 2 - random.below(2) : NEVER;
      this.planBlast(landing.ticks - 1 + random.below(2), heading + random.spread(8), 0.2);
      return true;
    }
    return false;
  }

  /** The move's length and jump must be set. */
  planShot(heading: number): void {
    const { random, tee, move } = this;
    const weapon = this.chooseWeapon();
    move.keys.wantedWeapon = weapon + 1;
    if (weapon !== tee.weapon || tee.reloadTicks >= move.length || !random.chance(Chance.fire)) return;
    // A jump sets the speed, so a blast adds to it only if it comes later.
    const tick = Math.max(tee.reloadTicks, move.jumpTick === NEVER ? 0 : move.jumpTick + random.below(4));
    if (weapon === Weapon.ninja) this.shoot(tick, heading + random.spread(16));
    else if (weapon === Weapon.gun && tee.has(Ability.jetpack)) {
      this.shoot(tick, (random.chance(0.5) ? heading + TURN / 2 : DOWN) + random.spread(16));
      move.holdsFire = true;
    } else if (
      weapon === Weapon.grenade &&
      !random.chance(tee.has(Ability.grenadeTelegun) ? 0.5 : Chance.farGrenade)
    )
      this.planBlast(
        tick,
        raised(heading, random.below(5) / 10) + random.spread(3),
        0.15 + random.below(60) / 100,
      );
    else if (weapon > Weapon.gun || tee.has(Ability.gunTelegun)) {
      const aim = wrapped(heading + random.spread(TURN / 2));
      if (wallAlong(this.game.terrain, tee, aim, FAR_SHOT_WORLD) >= 0) this.shoot(tick, aim);
    }
  }

  private planBlast(tick: number, heading: number, leastPush: number): void {
    this.move.fireTick = tick;
    this.move.blastHeading = wrapped(heading);
    this.move.leastPush = leastPush;
  }

  private shoot(tick: number, aim: number): void {
    this.move.fireTick = tick;
    this.move.fireAim = wrapped(aim);
  }

  /** Mostly the one in hand, if that is of use. The grenade is the likeliest other choice. */
  private chooseWeapon(): number {
    const { random, tee } = this;
    const gunHelps = tee.has(Ability.jetpack | Ability.gunTelegun);
    if (tee.weapon === Weapon.ninja || (tee.weaponsOwned < 1 << Weapon.shotgun && !gunHelps))
      return tee.weapon;
    const helps = tee.weapon > Weapon.gun || (tee.weapon === Weapon.gun && gunHelps);
    if (helps && random.chance(tee.weapon === Weapon.grenade ? Chance.keepGrenade : Chance.keepOtherWeapon))
      return tee.weapon;
    if (gunHelps && random.chance(0.5)) return Weapon.gun;
    if (tee.owns(Weapon.grenade) && random.chance(0.6)) return Weapon.grenade;
    const owned = PICKED_UP_WEAPONS.filter((weapon) => tee.owns(weapon));
    return owned[random.below(owned.length)] ?? tee.weapon;
  }
}
