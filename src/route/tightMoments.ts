import { WORLD_PER_TILE } from '../model/records.ts';
import type { TightMoment } from './answer.ts';
import type { Driver, Keys } from './driver.ts';
import { rehearse, type Step } from './rehearsal.ts';
import { Search } from './search.ts';
import type { Workshop } from './tidy.ts';

type Key = TightMoment['key'];

const KEYS: readonly Key[] = ['fire', 'jump', 'hook', 'direction'];
const LARGEST_SHIFT = 2;
/** For this long a player goes on as planned, without having seen the slip. */
const REACTION_TICKS = 15;
/** The slip has done no harm once the tee gets near where the route is between these times after the input. */
const [AHEAD_TICKS, FAR_AHEAD_TICKS] = [60, 160];
const NEAR_WORLD = 64;
/** It may take this long to get there, and the search for a correction may simulate this much. */
const RECOVERY_TICKS = 200;
const CORRECTION_TICKS = 5000;
/** Tight inputs that are closer than this are one moment. */
const MOMENT_TICKS = 40;

/** A jump or a shot moves as a whole, and the aim goes with a shot or a thrown hook. */
function shifted(keys: readonly Keys[], key: Key, tick: number, by: number): Keys[] {
  const takesAim = key === 'fire' || (key === 'hook' && keys[tick].hook === 1);
  const length = key === 'fire' || key === 'jump' ? 1 : 0;
  const changed = keys.slice();
  for (let at = tick + Math.min(by, 0); at < Math.min(tick + Math.max(by, 0) + length, keys.length); at++) {
    const source = keys[length > 0 ? (at === tick + by ? tick : tick - 1) : by < 0 ? tick : tick - 1];
    changed[at] = { ...changed[at], [key]: source[key] };
  }
  if (takesAim && changed[tick + by])
    changed[tick + by] = { ...changed[tick + by], targetX: keys[tick].targetX, targetY: keys[tick].targetY };
  return changed;
}

/** The driver stands `LARGEST_SHIFT` ticks before the input, and is put back there. */
function survives(
  workshop: Workshop,
  driver: Driver,
  steps: readonly Step[],
  keys: readonly Keys[],
  tick: number,
): boolean {
  const { game, tee } = driver;
  const before = game.save();
  const lastTick = game.now + RECOVERY_TICKS;
  const ahead = steps.slice(tick + AHEAD_TICKS, tick + FAR_AHEAD_TICKS).filter((_, index) => index % 4 === 0);
  const firstTick = game.now + AHEAD_TICKS / 2;
  const isBack = (): boolean =>
    game.now >= firstTick &&
    ahead.some(
      ({ x, y, isFrozen }) =>
        Math.abs(x - tee.x) < NEAR_WORLD &&
        Math.abs(y - tee.y) < NEAR_WORLD &&
        (isFrozen || tee.freezeTicks === 0),
    );
  const playOn = (from: number, until: number): boolean | undefined => {
    for (let at = from; at < Math.min(until, keys.length); at++) {
      const outcome = driver.step(keys[at]);
      if (outcome !== 'going') return outcome === 'arrived';
      if (isBack()) return true;
    }
    return undefined;
  };
  const corrects = (): boolean => {
    const noticed = game.save();
    if (playOn(tick + REACTION_TICKS, tick + FAR_AHEAD_TICKS)) return true;
    driver.restore(noticed);
    const target = ahead[0] ?? steps[steps.length - 1];
    const search = new Search(driver, {
      ...workshop,
      agendas: [
        {
          rankOf: () => Math.hypot(target.x - tee.x, target.y - tee.y) / WORLD_PER_TILE,
          costOfTry: 1,
          share: 100,
          guide: 0,
        },
      ],
      judge: () => (isBack() ? 'arrived' : game.now > lastTick ? 'lost' : undefined),
    });
    return search.run(CORRECTION_TICKS) !== null;
  };
  const result = playOn(tick - LARGEST_SHIFT, tick + REACTION_TICKS) ?? corrects();
  driver.restore(before);
  return result;
}

/**
 * Plays each input early and late. Any slip changes all that follows, so the rest of the inputs prove nothing:
 * an input is tight if, after the slip, not even a short search gets the tee back onto the route.
 * Returns null if the budget runs out.
 */
export function* findTightMoments(
  workshop: Workshop,
  keys: readonly Keys[],
): Generator<null, TightMoment[] | null> {
  const mostForAnInput = 4 * (CORRECTION_TICKS + RECOVERY_TICKS);
  if (!workshop.affords(2 * keys.length)) return null;
  const driver = workshop.newDriver();
  const steps = rehearse(driver, keys) ?? [];
  const moments: TightMoment[] = [];
  driver.restart();
  for (
    let tick = LARGEST_SHIFT, quietUntil = 0;
    tick < keys.length;
    driver.step(keys[tick++ - LARGEST_SHIFT])
  ) {
    for (const key of KEYS) {
      const isInput =
        keys[tick][key] !== keys[tick - 1][key] &&
        (keys[tick][key] !== 0 || key === 'hook' || key === 'direction');
      if (!isInput || tick < quietUntil) continue;
      if (!workshop.affords(mostForAnInput + keys.length)) return null;
      const fails = (by: number): boolean =>
        [-by, by].some((shift) => !survives(workshop, driver, steps, shifted(keys, key, tick, shift), tick));
      if (fails(2)) {
        const { x, y } = steps[tick];
        moments.push({ tick: driver.opening.ticks + tick, x, y, key, failsBy: fails(1) ? 1 : 2 });
        quietUntil = tick + MOMENT_TICKS;
      }
      yield null;
    }
  }
  return moments;
}
