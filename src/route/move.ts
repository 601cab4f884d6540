import { restingInput, type Game, type Tee } from '../physics/index.ts';
import { COSINES, NO_AIM, SINES, bestBlast } from './aims.ts';
import type { Keys } from './driver.ts';

export const NEVER = -1;
const AIM_LENGTH = 200;
/** What steering adds to a tee's speed in the air, in a tick. */
const AIR_ACCEL = 1.5;

/** What a tee does for a few ticks. Times count from its beginning. One object serves all moves of a pilot. */
export class Move {
  readonly keys: Keys = restingInput();
  tick = 0;
  length = 0;
  jumpTick = NEVER;
  keepsHook = false;
  hookTick = NEVER;
  hookAim = 0;
  fireTick = NEVER;
  fireAim = 0;
  holdsFire = false;
  /** From `fireTick` on, it waits for a grenade that would push this way by at least this share of a full blast. */
  blastHeading = NO_AIM;
  leastPush = 0;
  /** A grenade goes this way in the first tick, and the tee is to be at `goalX` just as the move ends. */
  lobAim = NO_AIM;
  /** Without a lob, the tee hurries there and stops. NaN leaves the direction as it is. */
  goalX = NaN;

  clear(): void {
    this.tick = this.length = 0;
    this.jumpTick = this.hookTick = this.fireTick = NEVER;
    this.keepsHook = this.holdsFire = false;
    this.blastHeading = this.lobAim = NO_AIM;
    this.goalX = NaN;
  }

  nextKeys(game: Game, tee: Tee): Keys {
    const { keys } = this;
    const tick = this.tick++;
    if (!Number.isNaN(this.goalX)) this.steer(tee, this.length - tick);
    if (this.blastHeading !== NO_AIM && tick === this.fireTick) {
      this.fireAim =
        tick === this.hookTick ? NO_AIM : bestBlast(game.terrain, tee, this.blastHeading, this.leastPush);
      if (this.fireAim === NO_AIM) this.fireTick++;
    }
    const lobs = tick === 0 && this.lobAim !== NO_AIM;
    const canAct = tee.freezeTicks <= 1;
    keys.jump = Number(canAct && tick === this.jumpTick);
    keys.fire = Number(
      canAct && (lobs || tick === this.fireTick || (this.holdsFire && tick > this.fireTick)),
    );
    keys.hook = Number(canAct && (this.keepsHook || (this.hookTick !== NEVER && tick >= this.hookTick)));
    if (tick === this.hookTick) this.aimAt(this.hookAim);
    else if (keys.fire) this.aimAt(lobs ? this.lobAim : this.fireAim);
    return keys;
  }

  private steer({ x, velX }: Tee, ticksLeft: number): void {
    const { keys } = this;
    if (this.lobAim === NO_AIM) {
      const shortAfterBraking = this.goalX - x - (velX * Math.abs(velX)) / (2 * AIR_ACCEL);
      keys.direction = Math.abs(shortAfterBraking) < 4 ? 0 : Math.sign(shortAfterBraking);
      return;
    }
    const wanted = (this.goalX - x) / Math.max(ticksLeft, 1);
    if (Math.abs(wanted - velX) > AIR_ACCEL) keys.direction = Math.sign(wanted - velX);
    else if (Math.abs(wanted) < 1) keys.direction = 0;
  }

  private aimAt(aim: number): void {
    this.keys.targetX = Math.round(COSINES[aim] * AIM_LENGTH) | 0;
    this.keys.targetY = Math.round(SINES[aim] * AIM_LENGTH) | 0;
  }
}
