import type { Level, Run } from '../physics/index.ts';
import type { Coverage, Furthest, Route, RouteAnswer } from './answer.ts';
import { agendasOf, campaignsOf, type Campaign } from './campaign.ts';
import { Budget, Driver, type Keys } from './driver.ts';
import { RouteError, type RouteQuestion } from './question.ts';
import { Reach } from './reach.ts';
import { record } from './rehearsal.ts';
import { LONGEST_TRY, SLICE_TICKS, Search } from './search.ts';
import { Ground, Survey } from './survey.ts';
import { taskOf, tileOfCell, type Task } from './task.ts';
import { tidy, type Workshop } from './tidy.ts';
import { findTightMoments } from './tightMoments.ts';

export interface FinderOptions {
  /** The most ticks to simulate, for searching, tidying and checking together. */
  readonly ticks?: number;
  /** The same seed and ticks give the same answer. */
  readonly seed?: number;
  readonly memoryMb?: number;
}

export type Phase = 'searching' | 'tidying' | 'timing' | 'done';

export const DEFAULT_MEMORY_MB = 500;
/** Up to eight fields of 5 bytes, and a few tables of one. */
const BYTES_PER_CELL = 44;
/** The rest is room for the engine, for thinning, and for garbage that is not yet collected. */
const SHARE_FOR_STATES = 0.4;
const TILES_ROUND_THE_FURTHEST = 10;

interface Front extends Campaign {
  readonly search: Search;
  readonly startDistance: number;
}

/** Answers one question, a slice of work at a time. Throws a `RouteError` if the question does not fit the map. */
export class RouteFinder {
  phase: Phase = 'searching';
  private readonly task: Task;
  private readonly survey: Survey;
  private readonly budget: Budget;
  private readonly seed: number;
  private readonly memoryBytes: number;
  private readonly reach: Reach;
  private readonly walledOff: RouteAnswer['walledOff'];
  private readonly work: Generator<unknown, void>;
  private fronts: readonly Front[] = [];
  private route: Route | null = null;
  private ticksToRoute: number | null = null;

  constructor(level: Level, question: RouteQuestion, options: FinderOptions = {}) {
    const { ticks = Infinity, seed = 1, memoryMb = DEFAULT_MEMORY_MB } = options;
    const { width, height } = level.terrain;
    const tableBytes = width * height * BYTES_PER_CELL;
    const leastMb = Math.ceil((tableBytes * 1.25) / 1e6) + 1;
    if (!(memoryMb >= leastMb))
      throw new RouteError(
        `A search on ${width}×${height} tiles needs ${leastMb} MB, and may use ${memoryMb} MB.`,
      );
    this.task = taskOf(level, question);
    this.survey = new Survey(this.task);
    this.budget = new Budget(ticks);
    this.seed = seed;
    this.memoryBytes = (memoryMb * 1e6 - tableBytes) * SHARE_FOR_STATES;
    this.reach = new Reach(level);
    this.walledOff = this.survey.walledOff();
    this.work = this.findAndPolish();
    if (this.walledOff) this.phase = 'done';
    else this.openFronts();
  }

  /** Works for some thousand ticks, which is about a hundredth of a second. */
  advance(): void {
    if (this.phase !== 'done' && this.work.next().done) this.phase = 'done';
  }

  /** What is known by now. */
  answer(): RouteAnswer {
    const { route, walledOff, budget } = this;
    return {
      found: route !== null,
      ticksSearched: this.ticksToRoute ?? budget.spent,
      ticksSimulated: budget.spent,
      routeTicks: route?.run.ticks ?? null,
      run: route?.run ?? null,
      route,
      walledOff,
      furthest: this.furthest(),
    };
  }

  /** The cells that were first reached since the last call, each as `row * width + column`. */
  takeReached(): Int32Array {
    return this.reach.takeFresh();
  }

  /** Complete only for a search that explores, since any other marks just some of the cells that it crosses. */
  coverage(): Coverage {
    return this.reach.coverage();
  }

  /** The attempt that came nearest to the goal. Playing it again is not counted as searching. */
  furthestRun(): Run | null {
    const front = this.leadingFront();
    if (!front) return null;
    const { search, driver } = front;
    const { spent } = this.budget;
    const { run } = record(driver, search.keysOf(search.archive.trail.legsTo(search.nearest.stored.leg)));
    this.budget.spent = spent;
    return run;
  }

  private openFronts(): void {
    const { task, reach, seed } = this;
    const campaigns = campaignsOf(task, this.survey, this.budget);
    this.fronts = campaigns.map((campaign) => {
      const { driver, guides } = campaign;
      const search = new Search(driver, {
        guides,
        seed,
        agendas: agendasOf(campaign),
        memoryBytes: this.memoryBytes / campaigns.length,
        judge: task.goal === 'everywhere' ? () => reach.follow(driver) : undefined,
        onStored: () => reach.follow(driver),
      });
      return { ...campaign, search, startDistance: search.nearest.distance };
    });
  }

  private *findAndPolish(): Generator<unknown, void> {
    for (let turn = 0; ; turn++) {
      const { search, driver, guides } = this.fronts[turn % this.fronts.length];
      // A route is played once to get its inputs and once more to check them.
      const ticks = Math.min(SLICE_TICKS, Math.floor((this.budget.left - 2 * search.depth) / 3));
      if (ticks < 1) return;
      const legs = search.run(ticks);
      if (legs) {
        this.ticksToRoute = this.budget.spent;
        const keys = search.keysOf(legs);
        this.fronts = [];
        return yield* this.polish(driver.opening, guides, keys);
      }
      yield;
    }
  }

  private *polish(
    opening: Run,
    guides: Workshop['guides'],
    first: readonly Keys[],
  ): Generator<unknown, void> {
    const { task, budget, seed, memoryBytes } = this;
    const newDriver = (): Driver => new Driver(task, opening, budget);
    const affords = (ticks: number): boolean => budget.left >= ticks + 2 * (first.length + LONGEST_TRY);
    const workshop: Workshop = { newDriver, guides, seed, memoryBytes, affords };
    let keys: readonly Keys[] = [];
    const adopt = (better: readonly Keys[]): void => {
      if (better === keys) return;
      const driver = newDriver();
      const { run, arrives } = record(driver, (keys = better));
      if (!arrives) throw new Error('A route did not arrive when it was played again from its inputs.');
      this.route = {
        run,
        teeId: task.teeId,
        raceTicks: task.goal === 'finish' ? driver.tee.finishTicks : null,
        untidyTicks: this.route?.untidyTicks ?? run.ticks,
        dependsOnExit: driver.game.dice.wasRolled,
        tightMoments: null,
      };
    };
    adopt(first);
    this.phase = 'tidying';
    for (const better of tidy(workshop, first)) yield better && adopt(better);
    this.phase = 'timing';
    const tightMoments = yield* findTightMoments(workshop, keys);
    this.route &&= { ...this.route, tightMoments };
  }

  private leadingFront(): Front | undefined {
    const shareLeft = ({ search, startDistance }: Front): number =>
      search.nearest.distance / startDistance || 1;
    return this.fronts.toSorted((a, b) => shareLeft(a) - shareLeft(b))[0];
  }

  private furthest(): Furthest | null {
    const front = this.leadingFront();
    if (!front) return null;
    const { distance, cell, isSolo } = front.search.nearest;
    const { terrain, settings } = this.task.level;
    const canBeHelped = !isSolo && (settings.hit || settings.tunings[0].playerHooking);
    return {
      tile: tileOfCell(terrain, cell),
      share: Number.isFinite(front.startDistance) ? 1 - distance / (front.startDistance || 1) : null,
      // Where tiles are forbidden, they are the likelier cause.
      mayNeedTwo: canBeHelped && !this.task.avoided && this.isFreezeNear(cell),
    };
  }

  private isFreezeNear(cell: number): boolean {
    const { width } = this.task.level.terrain;
    for (let y = -TILES_ROUND_THE_FURTHEST; y <= TILES_ROUND_THE_FURTHEST; y++)
      for (let x = -TILES_ROUND_THE_FURTHEST; x <= TILES_ROUND_THE_FURTHEST; x++) {
        const ground = this.survey.ground[cell + y * width + x];
        if (ground === Ground.freeze || ground === Ground.deep) return true;
      }
    return false;
  }
}
