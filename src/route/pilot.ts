import { WORLD_PER_TILE } from '../model/records.ts';
import { HookState, Jumped, Weapon, type Game, type Tee } from '../physics/index.ts';
import { isGrounded } from '../physics/world/slide.ts';
import { Tile } from '../physics/world/tileIds.ts';
import { Trait } from '../physics/world/traits.ts';
import { COSINES, NO_AIM, SINES, TURN, aimAlong, raised, wallAlong, wrapped } from './aims.ts';
import type { Driver, Keys } from './driver.ts';
import type { Guide } from './guide.ts';
import { Gunner } from './gunner.ts';
import { Move, NEVER } from './move.ts';
import { Random } from './random.ts';

/** In place of a guide's index: the try keeps to one heading of its own. */
export const ON_A_WHIM = 3;

/** How often a move does each thing, where it can. */
const Chance = {
  stray: 0.04,
  longMove: 0.65,
  lean: 0.9,
  sameDirection: 0.7,
  stopInColumn: 0.1,
  hugWall: 0.75,
  jumpWhenRising: 0.25,
  jumpOtherwise: 0.13,
  throwHook: 0.68,
  keepFlyingHook: 0.9,
  keepCaughtHook: 0.5,
  hookUnhookable: 0.02,
  kill: 0.002,
} as const;
const [SHORT_MOVE_TICKS, LONG_MOVE_TICKS] = [7, 24];
const HOOK_FLIGHT_TICKS = 3;
const HUG_WORLD = 3 * WORLD_PER_TILE;
const RISING_SINE = -0.3;

/**
 * Makes up inputs as a hasty player would: in moves of a few ticks that lean towards the goal, with hooks aimed at
 * hookable walls. They follow from the game and the seed alone, so a try is stored as its seed.
 */
export class Pilot {
  private readonly game: Game;
  private readonly tee: Tee;
  private readonly mayKill: boolean;
  private readonly guides: readonly Guide[];
  private readonly random = new Random(0);
  private readonly move = new Move();
  private readonly gunner: Gunner;
  private guide: Guide;
  private whim = NO_AIM;

  constructor({ game, tee, task }: Driver, guides: readonly Guide[]) {
    this.game = game;
    this.tee = tee;
    this.mayKill = task.isFromSpawn && task.level.hasSwitches;
    this.guides = guides;
    this.guide = guides[0];
    this.gunner = new Gunner(game, tee, this.move, this.random);
  }

  /** Whether it waits for a grenade, so that the try must go on although nothing new happens. */
  get isWaiting(): boolean {
    return this.move.lobAim !== NO_AIM;
  }

  /** The seed's last two bits are the index of the guide to follow. */
  begin(seed: number): void {
    const { random, move, tee } = this;
    random.restart(seed);
    this.guide = this.guides[seed & 3] ?? this.guides[0];
    if ((seed & 3) !== ON_A_WHIM) this.whim = NO_AIM;
    else this.whim = random.chance(0.5) ? aimAlong(tee.velX, tee.velY) : random.below(TURN);
    move.clear();
    move.keys.direction = tee.direction;
    move.keys.wantedWeapon = 0;
    move.keys.targetX = tee.targetX;
    move.keys.targetY = tee.targetY;
  }

  /** The same object each time. */
  next(): Keys {
    const { move } = this;
    move.keys.kill = 0;
    if (move.tick >= move.length) this.plan();
    return move.nextKeys(this.game, this.tee);
  }

  private plan(): void {
    const { random, move, tee, game, gunner } = this;
    const outlook = this.guide.outlookOf(tee);
    let heading = this.whim === NO_AIM ? outlook.heading : this.whim;
    if (heading === NO_AIM || random.chance(Chance.stray)) heading = random.below(TURN);
    move.clear();
    if (gunner.planLob(heading)) return;
    move.length = 2 + random.below(random.chance(Chance.longMove) ? LONG_MOVE_TICKS : SHORT_MOVE_TICKS);
    const rises = SINES[heading] < RISING_SINE;
    const wallSide =
      rises && tee.weapon === Weapon.grenade && random.chance(Chance.hugWall) ? this.nearWallSide() : 0;
    move.keys.direction = wallSide || this.directionFor(heading);
    // This is how a tee gets round a corner into a narrow shaft.
    if (!wallSide && heading === outlook.heading && random.chance(Chance.stopInColumn))
      move.goalX =
        (Math.floor(tee.x / WORLD_PER_TILE) + 0.5 + outlook.tilesSideways) * WORLD_PER_TILE +
        random.spread(24);
    const canJump =
      !(tee.jumped & Jumped.spent) || (tee.jumps !== 0 && isGrounded(game.terrain, tee.x, tee.y));
    // A key that is still held must be let go for a tick.
    if (canJump && random.chance(rises ? Chance.jumpWhenRising : Chance.jumpOtherwise))
      move.jumpTick = tee.jumped & Jumped.held ? 1 : 0;
    gunner.planShot(heading);
    this.planHook(heading);
    // Switches outlast a death, so the way on may lead back over the spawn.
    if (this.mayKill && game.switchesOf(tee).offWords.length > 0 && random.chance(Chance.kill))
      move.keys.kill = 1;
  }

  private directionFor(heading: number): number {
    const { random } = this;
    if (random.chance(Math.abs(COSINES[heading]) * Chance.lean)) return Math.sign(COSINES[heading]);
    return random.chance(Chance.sameDirection) ? this.tee.direction : random.below(3) - 1;
  }

  /** A grenade lifts a tee most from a wall that it touches. */
  private nearWallSide(): number {
    const side = this.random.chance(0.5) ? 1 : -1;
    if (wallAlong(this.game.terrain, this.tee, aimAlong(side, 0), HUG_WORLD) >= 0) return side;
    return wallAlong(this.game.terrain, this.tee, aimAlong(-side, 0), HUG_WORLD) >= 0 ? -side : 0;
  }

  private planHook(heading: number): void {
    const { random, tee, move, game } = this;
    if (tee.hookState === HookState.flying) move.keepsHook = random.chance(Chance.keepFlyingHook);
    if (tee.hookState === HookState.attached) move.keepsHook = random.chance(Chance.keepCaughtHook);
    if (move.keepsHook || !random.chance(Chance.throwHook)) return;
    for (let attempt = 1; attempt <= 4 && move.hookTick === NEVER; attempt++) {
      const aim = wrapped(raised(heading, random.below(6) / 10) + random.spread(attempt * 12));
      const cell = wallAlong(game.terrain, tee, aim, game.tuningOf(tee).hookLength);
      if (cell < 0 || !this.mayCatch(cell)) continue;
      move.hookAim = aim;
      move.hookTick = tee.hookState === HookState.idle ? 0 : 1;
      if (move.hookTick === move.fireTick) move.hookTick++;
      move.length += HOOK_FLIGHT_TICKS;
    }
  }

  /** What is not plainly hookable may still be a hookthrough or a hook teleporter. */
  private mayCatch(cell: number): boolean {
    const { terrain } = this.game;
    return (
      terrain.game.id(cell) === Tile.hookable ||
      !(terrain.traits(cell) & Trait.solid) ||
      terrain.front.id(cell) !== 0 ||
      this.random.chance(Chance.hookUnhookable)
    );
  }
}
