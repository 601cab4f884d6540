import { WORLD_PER_TILE } from '../model/records.ts';
import type { Snapshot } from '../physics/index.ts';
import { Tile } from '../physics/world/tileIds.ts';
import { Archive, type Agenda, type Stored } from './archive.ts';
import type { Driver, Keys } from './driver.ts';
import type { Guide } from './guide.ts';
import { ON_A_WHIM, Pilot } from './pilot.ts';
import { Random } from './random.ts';
import type { Leg } from './trail.ts';

export interface SearchPlan {
  readonly guides: readonly Guide[];
  readonly agendas: readonly Agenda[];
  readonly seed: number;
  readonly memoryBytes: number;
  /** What each tick takes from the worth of a state. */
  readonly haste?: number;
  /** Called after each tick. It may end a try either way. */
  readonly judge?: () => 'arrived' | 'lost' | void;
  readonly onStored?: () => void;
}

interface Standing {
  readonly stored: Stored;
  readonly distance: number;
  readonly cell: number;
  readonly isSolo: boolean;
}

/** Work is done in slices of about this many ticks, between which it can be stopped. */
export const SLICE_TICKS = 5000;
export const LONGEST_TRY = 400;
/** Further from the map than this, all is alike. */
const OUTSKIRTS_WORLD = 40 * WORLD_PER_TILE;
/** Of all tries. */
const Chance = { record: 0.55, backUp: 0.4, whim: 0.15 } as const;
const MOST_STEPS_BACK = 20;
/** In ticks. */
const Patience = { atFirst: 6, afterAFind: 4 } as const;
const TICKS_BETWEEN_OFFERS = 2;

/** Tries random inputs from the most promising of the states reached so far, starting where the driver's game is. */
export class Search {
  readonly driver: Driver;
  readonly archive: Archive;
  private readonly first: Stored;
  /** The state that has come nearest to the goal. */
  nearest: Standing;
  private readonly plan: SearchPlan;
  private readonly root: Snapshot;
  private readonly pilot: Pilot;
  private readonly random: Random;
  private readonly rootTick: number;
  private readonly allShares: number;
  /** The most ticks that any stored state lies after the first. */
  depth = 0;

  constructor(driver: Driver, plan: SearchPlan) {
    this.driver = driver;
    this.plan = plan;
    this.root = driver.game.save();
    this.rootTick = driver.game.now;
    this.allShares = plan.agendas.reduce((sum, { share }) => sum + share, 0);
    this.pilot = new Pilot(driver, plan.guides);
    this.random = new Random(plan.seed);
    this.archive = new Archive(
      driver.game,
      driver.tee,
      plan.agendas,
      plan.guides[plan.agendas[0].guide],
      plan.haste ?? 0,
    );
    this.first = this.archive.offer() as Stored;
    this.nearest = this.standingOf(this.first);
  }

  /** Searches for up to this many ticks. Returns the legs of a way that arrives, as soon as there is one. */
  run(ticks: number): Leg[] | null {
    const { archive, random, driver, plan } = this;
    const until = driver.budget.spent + ticks;
    while (driver.budget.spent < until) {
      if (archive.bytes > plan.memoryBytes) archive.thin(random, [this.first, this.nearest.stored]);
      const legs = this.tryOnce(until - driver.budget.spent);
      if (legs) return legs;
    }
    return null;
  }

  /** The keys of some legs, which it finds by playing them again. */
  keysOf(legs: readonly Leg[]): Keys[] {
    const keys: Keys[] = [];
    this.driver.restore(this.root);
    for (const { seed, ticks } of legs) {
      this.pilot.begin(seed);
      for (let tick = 0; tick < ticks; tick++) {
        keys.push({ ...this.pilot.next() });
        this.driver.step(keys[keys.length - 1]);
      }
    }
    return keys;
  }

  private standingOf(stored: Stored): Standing {
    const { game, tee } = this.driver;
    return {
      stored,
      distance: this.plan.guides[0].distanceOf(tee),
      cell: game.terrain.cell(tee.x, tee.y),
      isSolo: tee.isSolo,
    };
  }

  private chooseAgenda(): number {
    const { agendas } = this.plan;
    let roll = this.random.below(this.allShares);
    let agenda = 0;
    while (agenda < agendas.length - 1 && (roll -= agendas[agenda].share) >= 0) agenda++;
    return agenda;
  }

  /** Restores a state, and gives it with the seed for a try from there. */
  private chooseTry(): { origin: Stored; seed: number } {
    const { archive, random } = this;
    const agenda = this.chooseAgenda();
    const { guide, backsUp } = this.plan.agendas[agenda];
    // What decides a long jump happens well before the place where it falls short.
    const stepsBack = backsUp && random.chance(Chance.backUp) ? random.below(MOST_STEPS_BACK) : 0;
    const origin =
      (random.chance(Chance.record) && archive.restoreRecord()) ||
      archive.restoreNext(agenda, random, stepsBack);
    return { origin, seed: (random.bits() & ~3) | (random.chance(Chance.whim) ? ON_A_WHIM : guide) };
  }

  /** A try goes on for as long as it finds states worth keeping. */
  private tryOnce(mostTicks: number): Leg[] | null {
    const { archive, driver, pilot, plan } = this;
    const { game, tee } = driver;
    const { origin, seed } = this.chooseTry();
    const before = origin.leg;
    pilot.begin(seed);
    let patience: number = Patience.atFirst;
    for (let ticks = 1; ticks <= Math.min(mostTicks, LONGEST_TRY) && patience > 0; ticks++) {
      const stepped = driver.step(pilot.next());
      const outcome = stepped === 'going' ? plan.judge?.() : stepped;
      if (outcome === 'lost') return null;
      if (outcome === 'arrived') return [...archive.trail.legsTo(before), { seed, ticks }];
      if (pilot.isWaiting || this.isThawing()) continue;
      patience--;
      if (ticks % TICKS_BETWEEN_OFFERS !== 0 || !tee.alive) continue;
      const stored = driver.isOnTheMap(tee.x, tee.y, OUTSKIRTS_WORLD) && archive.offer();
      if (!stored) continue;
      if (stored !== origin) stored.parent = origin;
      stored.leg = archive.trail.add(before, seed, ticks);
      this.depth = Math.max(this.depth, game.now - this.rootTick);
      if (plan.guides[0].distanceOf(tee) < this.nearest.distance) this.nearest = this.standingOf(stored);
      plan.onStored?.();
      patience = Math.max(patience, Patience.afterAFind);
    }
    return null;
  }

  /** A frozen tee has no say, so all that counts is where it thaws. One that lies in freeze never does. */
  private isThawing(): boolean {
    const { game, tee } = this.driver;
    if (tee.freezeTicks === 0 || tee.deepFrozen) return false;
    const liesStill = tee.velX === 0 && Math.abs(tee.velY) < 1;
    return !(liesStill && game.terrain.has(game.terrain.cell(tee.x, tee.y), Tile.freeze));
  }
}
