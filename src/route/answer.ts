import type { Point } from '../model/records.ts';
import type { Run } from '../physics/index.ts';

/** An input that leaves little room. `x` and `y` are the tee's place in world units. */
export interface TightMoment extends Point {
  /** Ticks from the start of the run. */
  readonly tick: number;
  readonly key: 'direction' | 'jump' | 'hook' | 'fire';
  /** The input fails when it is this many ticks early or late. */
  readonly failsBy: 1 | 2;
}

export interface Route {
  /** It has been simulated again from its inputs alone, and arrives in its last tick. */
  readonly run: Run;
  readonly teeId: number;
  /** The time on the clock, if the route finishes. */
  readonly raceTicks: number | null;
  /** The length of the first route that was found, before any tidying. */
  readonly untidyTicks: number;
  /** A teleporter on the way has several exits, of which a server picks one by chance. */
  readonly dependsOnExit: boolean;
  /** Null until all inputs have been tried early and late. */
  readonly tightMoments: readonly TightMoment[] | null;
}

export interface Furthest {
  readonly tile: Point;
  /** Of the way to the goal, from 0 to 1. Null where the tiles show no way at all. */
  readonly share: number | null;
  /** There is freeze nearby, and the map lets another tee help. */
  readonly mayNeedTwo: boolean;
}

export interface RouteAnswer {
  readonly found: boolean;
  /** Until the first route was found, or so far. */
  readonly ticksSearched: number;
  /** Those and all that went into tidying and checking. */
  readonly ticksSimulated: number;
  readonly routeTicks: number | null;
  readonly run: Run | null;
  readonly route: Route | null;
  /** What walls prove to be out of reach. Only this means that there is no route. */
  readonly walledOff: 'start line' | 'finish' | 'place' | null;
  /** Where the search got stuck, while it has no route. */
  readonly furthest: Furthest | null;
}

export interface Untouched {
  readonly kind: 'pickup' | 'button' | 'teleporter';
  /** One of its tiles. */
  readonly tile: Point;
  readonly id: number;
  /** The switch or tele number, or 0. */
  readonly number: number;
}

/** What a search that explores has seen. */
export interface Coverage {
  /** Tiles at the border through which a tee left the map. */
  readonly waysOut: readonly Point[];
  readonly untouched: readonly Untouched[];
}

/** Exits that are nearer than this to one another count as one way out. */
export const TILES_BETWEEN_WAYS_OUT = 8;
