import { Ability, HookState, Jumped, Weapon, restingInput } from '../physics/index.ts';
import type { Game, Tee } from '../physics/index.ts';
import { Tile } from '../physics/world/tileIds.ts';
import { Trait } from '../physics/world/traits.ts';
import type { Driver, Keys } from './driver.ts';
import { COSINES, NO_AIM, SINES, TURN, UP, aimAlong, bestBlast, wallAlong, wrapped } from './aims.ts';
import type { Guide } from './guide.ts';
import { landingToMeet } from './lobs.ts';
import { Random } from './random.ts';

const AIM_LENGTH = 200;
const NEVER = -1;
const GRENADE_REACH = 700;
const SHOTS = [Weapon.shotgun, Weapon.grenade, Weapon.laser];

/**
 * Makes up inputs as a hasty player would: in moves of a few ticks that lean towards the goal, with hooks aimed at
 * hookable walls and grenades at near ones. They follow from the game and the seed alone, so a try is stored as its seed.
 */
export class Pilot {
  private readonly game: Game;
  private readonly tee: Tee;
  private readonly mayKill: boolean;
  private readonly guides: readonly Guide[];
  private readonly random = new Random(0);
  private readonly keys: Keys = restingInput();
  private guide: Guide;
  /** Taken instead of the guide's, for a whole try. */
  private whim = NO_AIM;
  /** The move under way, with its times in ticks since it began. */
  private tick = 0;
  private length = 0;
  private jumpTick = NEVER;
  private hookTick = NEVER;
  private hookAim = 0;
  private keepsHook = false;
  private fireTick = NEVER;
  private fireAim = 0;
  private holdsFire = false;
  /** From `fireTick` on, it waits for a grenade that would push this way by this much. */
  private blastHeading = NO_AIM;
  private leastPush = 0;
  /** A grenade is on its way, and the tee is to be at this place when the move ends. */
  private meetingX: number | null = null;
  private lobAim = 0;

  constructor({ game, tee, task }: Driver, guides: readonly Guide[]) {
    this.game = game;
    this.tee = tee;
    this.mayKill = task.isFromSpawn && task.level.hasSwitches;
    this.guides = guides;
    this.guide = guides[0];
  }

  /** The seed's last two bits choose the guide. Where there is no such guide, the try goes wherever it likes. */
  begin(seed: number): void {
    const { random, keys } = this;
    random.restart(seed);
    this.guide = this.guides[seed & 3] ?? this.guides[0];
    const { velX, velY } = this.tee;
    this.whim = (seed & 3) !== 3 ? NO_AIM : random.chance(0.5) ? aimAlong(velX, velY) : random.below(TURN);
    this.tick = this.length = 0;
    keys.direction = this.tee.direction;
    keys.wantedWeapon = 0;
    keys.targetX = this.tee.targetX;
    keys.targetY = this.tee.targetY;
  }

  /** The same object each time. */
  next(): Keys {
    const { keys, tee } = this;
    keys.kill = 0;
    if (this.tick >= this.length) this.plan();
    const tick = this.tick++;
    if (this.meetingX !== null) this.steerToMeeting(this.meetingX, this.length - tick);
    if (this.blastHeading !== NO_AIM && tick === this.fireTick) this.blastIfItHelps();
    keys.jump = tick === this.jumpTick ? 1 : 0;
    keys.fire = tick === this.fireTick || (this.holdsFire && tick > this.fireTick) ? 1 : 0;
    keys.hook = this.keepsHook || (this.hookTick !== NEVER && tick >= this.hookTick) ? 1 : 0;
    if (tick === this.hookTick) this.aimAt(this.hookAim);
    else if (keys.fire) this.aimAt(this.fireAim);
    if (this.meetingX !== null && tick === 0) {
      keys.fire = 1;
      this.aimAt(this.lobAim);
    }
    if (tee.freezeTicks > 1) keys.jump = keys.hook = keys.fire = 0;
    return keys;
  }

  get isBusy(): boolean {
    return (
      this.meetingX !== null &&
      this.tick <= this.length &&
      Math.abs(this.tee.x - this.tee.fromX) + Math.abs(this.tee.x - this.meetingX) <
        25 * (this.length - this.tick) + 150
    );
  }

  private steerToMeeting(x: number, ticksLeft: number): void {
    const { velX } = this.tee;
    const wanted = (x - this.tee.x) / Math.max(ticksLeft, 1);
    if (Math.abs(wanted - velX) > 1.5) this.keys.direction = Math.sign(wanted - velX);
    else if (Math.abs(wanted) < 1) this.keys.direction = 0;
  }

  private planLob(heading: number): boolean {
    const { random, tee, game } = this;
    if (tee.weapon !== Weapon.grenade || tee.reloadTicks > 0 || !random.chance(0.08)) return false;
    for (let attempt = 0; attempt < 4; attempt++) {
      const aim = wrapped(
        UP + Math.round(tee.velX * random.below(20) * 0.1) + random.spread(3 + attempt * 8),
      );
      const landing = landingToMeet(game, tee, aim);
      if (!landing) continue;
      this.lobAim = aim;
      this.meetingX = landing.x + COSINES[heading] * random.below(60);
      this.length = landing.ticks + 2;
      this.fireTick = landing.ticks - 1 + random.below(2);
      this.jumpTick = random.chance(0.85) ? landing.ticks - 2 - random.below(2) : NEVER;
      this.blastHeading = wrapped(heading + random.spread(8));
      this.leastPush = 0.2;
      this.hookTick = NEVER;
      this.keepsHook = this.holdsFire = false;
      return true;
    }
    return false;
  }

  private blastIfItHelps(): void {
    const aim =
      this.hookTick === this.fireTick
        ? NO_AIM
        : bestBlast(this.game.terrain, this.tee, this.blastHeading, this.leastPush);
    if (aim === NO_AIM) this.fireTick += 1;
    else this.fireAim = aim;
  }

  private aimAt(aim: number): void {
    this.keys.targetX = Math.round(COSINES[aim] * AIM_LENGTH) | 0;
    this.keys.targetY = Math.round(SINES[aim] * AIM_LENGTH) | 0;
  }

  private plan(): void {
    const { random, keys, tee } = this;
    let heading = this.whim === NO_AIM ? this.guide.headingOf(tee) : this.whim;
    if (heading === NO_AIM || random.chance(0.1)) heading = random.below(TURN);
    this.tick = 0;
    this.meetingX = null;
    if (this.planLob(heading)) return;
    this.length = 2 + random.below(random.chance(0.65) ? 22 : 7);
    const lean = COSINES[heading];
    keys.direction = random.chance(Math.abs(lean) * 0.9)
      ? Math.sign(lean)
      : random.chance(0.55)
        ? tee.direction
        : random.below(3) - 1;
    const rises = SINES[heading] < -0.3;
    const jumps = !(tee.jumped & Jumped.spent) && random.chance(rises ? 0.5 : 0.25);
    this.jumpTick = jumps ? tee.jumped & Jumped.held : NEVER;
    this.planShot(heading);
    this.planHook(heading);
    // Switches outlast a death, so the way on may lead back over the spawn.
    if (this.mayKill && this.game.switchesOf(tee).offWords.length > 0 && random.chance(0.002)) keys.kill = 1;
  }

  private planHook(heading: number): void {
    const { random, tee } = this;
    const isOut = tee.hookState === HookState.attached || tee.hookState === HookState.flying;
    this.keepsHook = isOut && random.chance(tee.hookState === HookState.flying ? 0.9 : 0.5);
    this.hookTick = NEVER;
    if (this.keepsHook || !random.chance(0.55)) return;
    const reach = this.game.tuningOf(tee).hookLength;
    for (let attempt = 0; attempt < 4; attempt++) {
      // Between the heading and straight up lies the hook that also carries the tee.
      const towardsUp = ((UP - heading + TURN * 1.5) % TURN) - TURN / 2;
      const aim =
        (heading + Math.round(towardsUp * random.below(6) * 0.1) + random.spread(12 + attempt * 12)) &
        (TURN - 1);
      const cell = wallAlong(this.game.terrain, tee, aim, reach);
      if (cell < 0 || !this.mayCatch(cell)) continue;
      this.hookAim = aim;
      this.hookTick = tee.hookState === HookState.idle ? 0 : 1;
      if (this.hookTick === this.fireTick) this.hookTick++;
      this.length += 3;
      return;
    }
  }

  private mayCatch(cell: number): boolean {
    const { terrain } = this.game;
    // The rest may be a hookthrough or a hook teleporter.
    return (
      terrain.game.id(cell) === Tile.hookable ||
      !(terrain.traits(cell) & Trait.solid) ||
      terrain.front.id(cell) !== 0 ||
      this.random.chance(0.02)
    );
  }

  private planShot(heading: number): void {
    const { random, tee, keys } = this;
    const weapon = this.chooseWeapon();
    keys.wantedWeapon = weapon + 1;
    this.fireTick = NEVER;
    this.holdsFire = false;
    this.blastHeading = NO_AIM;
    if (weapon !== tee.weapon || tee.reloadTicks >= this.length || !random.chance(0.7)) return;
    const behind = heading + TURN / 2;
    // A jump sets the speed, so a blast adds to it only if it comes later.
    const tick = Math.max(tee.reloadTicks, this.jumpTick === NEVER ? 0 : this.jumpTick + random.below(4));
    if (weapon === Weapon.ninja) this.shoot(tick, heading + random.spread(16));
    else if (weapon === Weapon.gun && tee.has(Ability.jetpack)) {
      this.shoot(tick, (random.chance(0.5) ? behind : UP + TURN / 2) + random.spread(16));
      this.holdsFire = true;
    } else if (weapon === Weapon.grenade && !random.chance(0.15)) {
      this.fireTick = tick;
      const towardsUp = ((UP - heading + TURN * 1.5) % TURN) - TURN / 2;
      this.blastHeading = wrapped(heading + Math.round(towardsUp * random.below(5) * 0.1) + random.spread(9));
      this.leastPush = 0.2 + random.below(60) / 100;
    } else if (weapon > Weapon.gun || tee.has(Ability.gunTelegun)) {
      const aim = (heading + random.spread(TURN / 2)) & (TURN - 1);
      if (wallAlong(this.game.terrain, tee, aim, GRENADE_REACH) >= 0) this.shoot(tick, aim);
    }
  }

  private shoot(tick: number, aim: number): void {
    this.fireTick = tick;
    this.fireAim = aim & (TURN - 1);
  }

  /** Mostly the one in hand, if that can move a lone tee. The grenade is the likeliest other choice. */
  private chooseWeapon(): number {
    const { random, tee } = this;
    const gunHelps = tee.has(Ability.jetpack | Ability.gunTelegun);
    if (tee.weapon === Weapon.ninja || (tee.weaponsOwned < 1 << Weapon.shotgun && !gunHelps))
      return tee.weapon;
    const helps = tee.weapon > Weapon.gun || (tee.weapon === Weapon.gun && gunHelps);
    if (helps && random.chance(tee.weapon === Weapon.grenade ? 0.97 : 0.8)) return tee.weapon;
    if (gunHelps && random.chance(0.5)) return Weapon.gun;
    if (tee.owns(Weapon.grenade) && random.chance(0.6)) return Weapon.grenade;
    const first = random.below(SHOTS.length);
    for (let step = 0; step < SHOTS.length; step++)
      if (tee.owns(SHOTS[(first + step) % SHOTS.length])) return SHOTS[(first + step) % SHOTS.length];
    return tee.weapon;
  }
}
