import FlatQueue from 'flatqueue';
import { aimAlong } from './aims.ts';
import { Ground } from './survey.ts';

/** The cost of a step out of a cell, for each tile of its length. */
export type StepCost = (cell: number, stepX: number, stepY: number) => number;

export interface Link {
  readonly from: number;
  readonly cost: number;
}

export interface Ways {
  readonly width: number;
  readonly ground: Uint8Array;
  readonly costOf: StepCost;
  /** For each exit, the cells that lead there. */
  readonly linksTo: ReadonlyMap<number, readonly Link[]>;
}

const STEPS_X = [1, -1, 0, 0, 1, 1, -1, -1];
const STEPS_Y = [0, 0, 1, -1, 1, -1, 1, -1];
const TILES_TO_LOOK_AHEAD = 7;
const SPAN = 2 * TILES_TO_LOOK_AHEAD + 1;

/** Where the cheapest way leads from a cell in the next few tiles. */
export interface Outlook {
  readonly heading: number;
  readonly tilesSideways: number;
}

const OUTLOOKS = Array.from({ length: SPAN * SPAN }, (_, index): Outlook => {
  const [x, y] = [index % SPAN, Math.floor(index / SPAN)].map((tiles) => tiles - TILES_TO_LOOK_AHEAD);
  return { heading: aimAlong(x, y), tilesSideways: x };
});

/** A tee cannot walk out of a teleporter. */
const isWalkable = (ground: number): boolean => ground !== Ground.shut && ground < Ground.teleporter;

/**
 * For each cell the cost of the cheapest way to a goal, in tiles of air. It is infinite where there is none. The flood
 * from the goals spreads only as far as it has been asked, since a tee never sees most of a large map's fields.
 */
export class Field {
  private readonly ways: Ways;
  private readonly distances: Float32Array;
  private readonly queue = new FlatQueue<number>();
  /** Distances up to this one will not change any more. */
  private settled = -Infinity;
  /** For each cell the index in `OUTLOOKS` plus 1, and 0 until it is asked for. */
  private readonly outlooks: Uint8Array;

  constructor(ways: Ways, goals: Iterable<number>, distanceAtGoal: (cell: number) => number = () => 0) {
    this.ways = ways;
    this.distances = new Float32Array(ways.ground.length).fill(Infinity);
    this.outlooks = new Uint8Array(ways.ground.length);
    for (const cell of goals) this.offer(cell, distanceAtGoal(cell));
  }

  distanceAt(cell: number): number {
    while (this.distances[cell] > this.settled) this.spread();
    return this.distances[cell];
  }

  private offer(cell: number, distance: number): void {
    if (!(Math.fround(distance) < this.distances[cell])) return;
    this.distances[cell] = distance;
    this.queue.push(cell, this.distances[cell]);
  }

  private spread(): void {
    const { distances, queue } = this;
    const { width, ground, costOf, linksTo } = this.ways;
    const distance = (this.settled = queue.peekValue() ?? Infinity);
    const cell = queue.pop();
    if (cell === undefined || distance > distances[cell]) return;
    const column = cell % width;
    for (let way = 0; way < STEPS_X.length; way++) {
      const from = neighbourOf(ground, width, cell, column, way);
      if (from < 0 || distances[from] <= distance || !isWalkable(ground[from])) continue;
      this.offer(from, distance + costOf(from, -STEPS_X[way], -STEPS_Y[way]) * (way < 4 ? 1 : Math.SQRT2));
    }
    const links = linksTo.get(cell);
    if (links) for (const { from, cost } of links) this.offer(from, distance + cost);
  }

  outlookAt(cell: number): Outlook {
    return OUTLOOKS[(this.outlooks[cell] ||= this.lookAhead(cell) + 1) - 1];
  }

  private lookAhead(start: number): number {
    const { distances, ways } = this;
    let [cell, x, y] = [start, 0, 0];
    for (let step = 0; step < TILES_TO_LOOK_AHEAD && isWalkable(ways.ground[cell]); step++) {
      let [bestWay, bestCell, bestFall] = [-1, cell, 0];
      for (let way = 0; way < STEPS_X.length; way++) {
        const next = neighbourOf(ways.ground, ways.width, cell, cell % ways.width, way);
        const fall = next < 0 ? 0 : (this.distanceAt(cell) - distances[next]) / (way < 4 ? 1 : Math.SQRT2);
        if (fall > bestFall) [bestWay, bestCell, bestFall] = [way, next, fall];
      }
      if (bestWay < 0) break;
      [cell, x, y] = [bestCell, x + STEPS_X[bestWay], y + STEPS_Y[bestWay]];
    }
    return (y + TILES_TO_LOOK_AHEAD) * SPAN + x + TILES_TO_LOOK_AHEAD;
  }
}

/** Or -1. A diagonal step needs room on both sides. */
function neighbourOf(ground: Uint8Array, width: number, cell: number, column: number, way: number): number {
  const stepX = STEPS_X[way];
  const stepY = STEPS_Y[way] * width;
  const nextColumn = column + stepX;
  const next = cell + stepX + stepY;
  if (
    nextColumn < 0 ||
    nextColumn >= width ||
    next < 0 ||
    next >= ground.length ||
    ground[next] === Ground.shut
  )
    return -1;
  return way < 4 || (isPlain(ground[cell + stepX]) && isPlain(ground[cell + stepY])) ? next : -1;
}

const isPlain = (ground: number): boolean => ground === Ground.air || ground === Ground.freeze;
