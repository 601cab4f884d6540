import type { Point } from '../model/records.ts';
import { RunRecorder, type Run } from '../physics/index.ts';
import type { Driver, Keys } from './driver.ts';
import { contextOf } from './placeKeys.ts';
import { mixed } from './random.ts';

/** Where a tee is after a tick. Two with the same `motion` nearly always go on alike. */
export interface Step extends Point {
  readonly motion: number;
  readonly isFrozen: boolean;
}

export function stepOf({ game, tee }: Driver): Step {
  const { x, y, velX, velY, jumped, hookState, hookX, hookY, freezeTicks, weapon, reloadTicks } = tee;
  const shots = game.projectiles.length + game.beams.length;
  const values = [
    x,
    y,
    velX * 256,
    velY * 256,
    jumped,
    hookState,
    hookX,
    hookY,
    freezeTicks,
    weapon,
    reloadTicks,
    shots,
  ];
  return { x, y, motion: values.reduce(mixed, contextOf(game, tee)), isFrozen: freezeTicks > 0 };
}

/** Plays keys from the opening. Gives the step before the first tick and after each, if they arrive. */
export function rehearse(driver: Driver, keys: readonly Keys[]): Step[] | null {
  driver.restart();
  const steps = [stepOf(driver)];
  for (const each of keys) {
    const outcome = driver.step(each);
    steps.push(stepOf(driver));
    if (outcome !== 'going') return outcome === 'arrived' ? steps : null;
  }
  return null;
}

/** The opening and then the keys, as a run. The driver is left at its end. */
export function record(driver: Driver, keys: readonly Keys[]): { run: Run; arrives: boolean } {
  driver.restart();
  const recorder = RunRecorder.after(driver.opening);
  for (const each of keys) {
    const outcome = driver.step(each);
    recorder.append(driver.inputs);
    if (outcome !== 'going') return { run: recorder.toRun(), arrives: outcome === 'arrived' };
  }
  return { run: recorder.toRun(), arrives: false };
}
