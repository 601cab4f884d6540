import type { Driver, Keys } from './driver.ts';
import type { Guide } from './guide.ts';
import { rehearse, stepOf, type Step } from './rehearsal.ts';
import { Search, SLICE_TICKS } from './search.ts';

/** Work that pauses now and then, and ends with the best keys that it has. */
type Tidying = Generator<null, readonly Keys[]>;

export interface Workshop {
  /** A game of its own, at the opening. */
  newDriver(): Driver;
  readonly guides: readonly Guide[];
  readonly seed: number;
  readonly memoryBytes: number;
  /** Whether the budget has these ticks, beyond what checking the route needs. */
  affords(ticks: number): boolean;
}

/** Each round keeps this share of the route and searches for a quicker rest. A hard trick then spoils only some. */
const KEPT_SHARES = [0, 0, 0.25, 0.5, 0.75];
const TICKS_PER_ROUTE_TICK = 40;
const MOST_TICKS_A_ROUND = 300_000;
/** Against that of the route so far. */
const WANTED_PACE = 1.2;
const WORTH_OF_A_TICK = 0.5;
const NEEDLESS_KEYS = ['fire', 'hook', 'jump', 'direction'] as const;
/** A route without a press is given up when it strays this far from the route with it. */
const STRAYED_WORLD = 96;

/** Yields each route that is better than the one before, and null where it only pauses. */
export function* tidy(workshop: Workshop, first: readonly Keys[]): Generator<readonly Keys[] | null, void> {
  let keys = withoutLoops(workshop, first);
  yield keys;
  for (const [round, share] of KEPT_SHARES.entries()) {
    keys = yield* hurried(workshop, keys, Math.floor(keys.length * share), workshop.seed + round + 1);
    yield keys;
  }
  yield yield* withoutNeedlessPresses(workshop, withoutLoops(workshop, keys));
}

/** Cuts out each stretch that ends as it began, such as a wait or a fall into a teleporter. */
function withoutLoops(workshop: Workshop, keys: readonly Keys[]): readonly Keys[] {
  if (!workshop.affords(2 * keys.length)) return keys;
  const driver = workshop.newDriver();
  const steps = rehearse(driver, keys) ?? [];
  const lastTicks = new Map(steps.map(({ motion }, tick) => [motion, tick]));
  const cut: Keys[] = [];
  for (let tick = 0; tick < steps.length - 1; tick++) {
    tick = lastTicks.get(steps[tick].motion) ?? tick;
    cut.push(keys[Math.min(tick, keys.length - 1)]);
  }
  // A wait may have been for a timer or a moving thing.
  return rehearse(driver, cut) ? cut : keys;
}

function* hurried(workshop: Workshop, keys: readonly Keys[], keptTicks: number, seed: number): Tidying {
  const { guides, memoryBytes } = workshop;
  const restTicks = keys.length - keptTicks;
  if (!workshop.affords(keys.length + SLICE_TICKS)) return keys;
  const driver = workshop.newDriver();
  const { game, tee } = driver;
  const kept = keys.slice(0, keptTicks);
  for (const each of kept) driver.step(each);
  const lastTick = game.now + restTicks - 1;
  const guide = guides[0];
  const distance = guide.distanceOf(tee);
  if (!Number.isFinite(distance)) return keys;
  // A state that has not kept up this pace ranks behind the one that it came from.
  const pace = (distance / restTicks) * WANTED_PACE;
  const search = new Search(driver, {
    guides,
    seed,
    memoryBytes,
    haste: WORTH_OF_A_TICK,
    agendas: [{ rankOf: () => guide.distanceOf(tee) + pace * game.now, costOfTry: 1, share: 100, guide: 0 }],
    judge: () => (game.now >= lastTick ? 'lost' : undefined),
  });
  const allowed = Math.min(restTicks * TICKS_PER_ROUTE_TICK, MOST_TICKS_A_ROUND);
  for (let spent = 0; spent < allowed && workshop.affords(SLICE_TICKS + restTicks); spent += SLICE_TICKS) {
    const legs = search.run(SLICE_TICKS);
    if (legs) return [...kept, ...search.keysOf(legs)];
    yield null;
  }
  return keys;
}

/** The keys without the press that begins at a tick. A change of direction is undone instead. */
function withoutPress(
  keys: readonly Keys[],
  key: (typeof NEEDLESS_KEYS)[number],
  tick: number,
): Keys[] | null {
  const [pressed, before] = [keys[tick][key], keys[tick - 1]?.[key] ?? 0];
  if (pressed === before || (key !== 'direction' && pressed === 0)) return null;
  const changed = keys.slice();
  for (let at = tick; keys[at]?.[key] === pressed; at++) changed[at] = { ...keys[at], [key]: before };
  return changed;
}

/** The steps of changed keys from a tick on, if they arrive or fall back into the old steps. */
function stepsAfterChange(
  driver: Driver,
  steps: readonly Step[],
  old: readonly Keys[],
  changed: readonly Keys[],
  from: number,
): Step[] | null {
  const lastChanged = changed.findLastIndex((each, tick) => each !== old[tick]);
  const taken = steps.slice(0, from + 1);
  for (let tick = from; tick < changed.length; tick++) {
    const outcome = driver.step(changed[tick]);
    const [step, was] = [stepOf(driver), steps[tick + 1]];
    taken.push(step);
    if (outcome === 'arrived') return taken;
    if (outcome === 'lost' || Math.hypot(step.x - was.x, step.y - was.y) > STRAYED_WORLD) return null;
    if (tick >= lastChanged && step.motion === was.motion) return [...taken, ...steps.slice(tick + 2)];
  }
  return null;
}

function* withoutNeedlessPresses(workshop: Workshop, first: readonly Keys[]): Tidying {
  if (!workshop.affords(3 * first.length)) return first;
  const driver = workshop.newDriver();
  let [keys, steps] = [first, rehearse(driver, first) ?? []];
  driver.restart();
  for (let tick = 0; tick < steps.length - 1 && workshop.affords(6 * keys.length); tick++) {
    for (const key of NEEDLESS_KEYS) {
      const changed = withoutPress(keys, key, tick);
      if (!changed) continue;
      const before = driver.game.save();
      const taken = stepsAfterChange(driver, steps, keys, changed, tick);
      driver.restore(before);
      if (taken) [keys, steps] = [changed.slice(0, taken.length - 1), taken];
    }
    driver.step(keys[tick]);
    if (tick % 200 === 0) yield null;
  }
  const steadied = withSteadyAim(keys);
  return rehearse(driver, steadied) ? steadied : first;
}

/** The aim moves only for a hook or a shot. */
function withSteadyAim(keys: readonly Keys[]): Keys[] {
  let aim = keys[0];
  return keys.map((each) => {
    if (each.hook || each.fire) aim = each;
    return { ...each, targetX: aim.targetX, targetY: aim.targetY };
  });
}
