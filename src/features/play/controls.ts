import type { Point } from '../../model/records.ts';
import { COUNTER_MASK, counterAfter, type Input } from '../../physics/input.ts';
import { Weapon } from '../../replay/world.ts';

const DUMMY_HAMMER_TICKS = 25;

/** Each press and each release lasts at least a tick, however short it was. */
class Button {
  private readonly holders = new Set<symbol>();
  private unseen: boolean[] = [];

  get isHeld(): boolean {
    return this.holders.size > 0;
  }

  press(): () => void {
    const holder = Symbol('holder');
    if (!this.isHeld) this.note(true);
    this.holders.add(holder);
    return () => {
      if (this.holders.delete(holder) && !this.isHeld) this.note(false);
    };
  }

  sample(): number {
    return Number(this.unseen.shift() ?? this.isHeld);
  }

  forgetTaps(): void {
    this.unseen = [];
  }

  release(): void {
    this.holders.clear();
    this.forgetTaps();
  }

  /** Taps do not pile up while time stands still: a third change undoes the second. */
  private note(isHeld: boolean): void {
    if (this.unseen.length < 2) this.unseen.push(isHeld);
    else this.unseen.pop();
  }
}

const BUTTONS = ['left', 'right', 'jump', 'hook', 'fire', 'kill', 'hookLine', 'rewind'] as const;
export type ButtonName = (typeof BUTTONS)[number];

/** A press and its release, within one tick. */
const tapped = (counter: number): number => (counter + 2) & COUNTER_MASK;

/** The game's client sends this for no aim at all. */
function targetOf({ x, y }: Point): Pick<Input, 'targetX' | 'targetY'> {
  const [targetX, targetY] = [x | 0, y | 0];
  return targetX === 0 && targetY === 0 ? { targetX: 1, targetY } : { targetX, targetY };
}

/** What the person holds and has pressed, turned into one input a tick. */
export class Controls {
  readonly buttons = Object.fromEntries(BUTTONS.map((name) => [name, new Button()])) as Record<
    ButtonName,
    Button
  >;
  private chosenWeapon: number | null = null;
  private wheelSteps = 0;

  chooseWeapon(weapon: number): void {
    this.chosenWeapon = weapon;
    this.wheelSteps = 0;
  }

  cycleWeapon(step: 1 | -1): void {
    this.chosenWeapon = null;
    this.wheelSteps += step;
  }

  /** Counters go on from the tee's last input, so they stay right through a swap or a rewind. */
  sample(last: Input, aim: Point): Input {
    const { left, right, jump, hook, fire, kill } = this.buttons;
    const step = Math.sign(this.wheelSteps);
    const keptWeapon = step === 0 ? last.wantedWeapon : 0;
    const wantedWeapon = this.chosenWeapon === null ? keptWeapon : this.chosenWeapon + 1;
    this.wheelSteps -= step;
    this.chosenWeapon = null;
    return {
      direction: right.sample() - left.sample(),
      ...targetOf(aim),
      jump: jump.sample(),
      hook: hook.sample(),
      fire: counterAfter(last.fire, fire.sample() === 1),
      wantedWeapon,
      kill: kill.sample(),
      nextWeapon: step > 0 ? tapped(last.nextWeapon) : last.nextWeapon,
      previousWeapon: step < 0 ? tapped(last.previousWeapon) : last.previousWeapon,
    };
  }

  forgetTaps(): void {
    for (const button of Object.values(this.buttons)) button.forgetTaps();
  }

  releaseAll(): void {
    for (const button of Object.values(this.buttons)) button.release();
  }
}

/** A tee that is not steered keeps its last input, hook included. */
export const unsteered = (last: Input): Input => ({ ...last, kill: 0 });

export function hammering(last: Input, toSteered: Point, tick: number): Input {
  const isPressed = tick % DUMMY_HAMMER_TICKS === 0;
  return {
    ...unsteered(last),
    ...targetOf(toSteered),
    wantedWeapon: Weapon.hammer + 1,
    fire: counterAfter(last.fire, isPressed),
  };
}
