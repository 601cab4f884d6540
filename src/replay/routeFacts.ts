import { fieldsOfObject } from '../model/json.ts';
import type { Point, Rect } from '../model/records.ts';
import type { Run } from '../physics/run.ts';

/** The question that a skip answers. Places are in tiles. */
export interface Skip {
  readonly avoid: readonly Rect[];
  readonly missing?: { readonly kind: 'time' | 'tele'; readonly number: number };
  /** Without it, the skip must finish. */
  readonly to?: Point | Rect;
  readonly from?: Point;
}

const TIGHT_KEYS = ['direction', 'jump', 'hook', 'fire'] as const;

/** An input that fails when it is `failsBy` ticks early or late, and where the tee is then, in world units. */
export interface TightInput extends Point {
  readonly tick: number;
  readonly key: (typeof TIGHT_KEYS)[number];
  readonly failsBy: 1 | 2;
}

/** Where a search went on from a game: after this many ticks, with this tee. */
export interface Handover {
  readonly tick: number;
  readonly teeId: number;
}

/** What a search knows of a run besides its inputs. */
export interface RouteFacts {
  /** A kept skip is the reverse of a kept run: a problem for as long as it arrives. */
  readonly skip?: Skip;
  /** They were found on the run's course, and hold only while it keeps to that. */
  readonly tightMoments?: readonly TightInput[] | null;
  /** A teleporter on the way has several exits, of which a server picks one by chance. */
  readonly dependsOnExit?: boolean;
  readonly handover?: Handover;
}

export const routeFactsOf = ({ skip, tightMoments, dependsOnExit, handover }: RouteFacts): RouteFacts => ({
  ...(skip && { skip }),
  ...(tightMoments && { tightMoments }),
  ...(dependsOnExit && { dependsOnExit }),
  ...(handover && { handover }),
});

/** Each area costs up to its size after every edit. */
const MOST_AREAS = 10_000;
const MOST_TIGHT_MOMENTS = 10_000;

function listOf<Item>(
  value: unknown,
  name: string,
  most: number,
  check: (item: unknown, name: string) => Item,
): Item[] {
  if (!Array.isArray(value) || value.length > most)
    throw new Error(`${name} must be a list of at most ${most}.`);
  return value.map((item: unknown, at) => check(item, `${name}[${at}]`));
}

function oneOf<const Choice>(value: unknown, name: string, choices: readonly Choice[]): Choice {
  const choice = choices.find((each) => each === value);
  if (choice === undefined) throw new Error(`${name} must be one of ${choices.join(', ')}.`);
  return choice;
}

function wholeFrom(least: number, value: unknown, name: string): number {
  if (typeof value === 'number' && Number.isSafeInteger(value) && value >= least) return value;
  throw new Error(`${name} must be a whole number from ${least} up.`);
}

function checkPoint(value: unknown, name: string): Point {
  const { x, y } = fieldsOfObject(value, name);
  if (typeof x === 'number' && typeof y === 'number' && Number.isFinite(x + y)) return { x, y };
  throw new Error(`${name} must have the numbers x and y.`);
}

function checkRect(value: unknown, name: string): Rect {
  const { width, height } = fieldsOfObject(value, name);
  return {
    ...checkPoint(value, name),
    width: wholeFrom(1, width, `${name}.width`),
    height: wholeFrom(1, height, `${name}.height`),
  };
}

function checkCheckpoint(value: unknown, name: string): Skip['missing'] {
  const { kind, number } = fieldsOfObject(value, name);
  return {
    kind: oneOf(kind, `${name}.kind`, ['time', 'tele']),
    number: wholeFrom(1, number, `${name}.number`),
  };
}

function checkSkip(value: unknown, run: Run): Skip {
  const { avoid = [], missing, to, from } = fieldsOfObject(value, 'skip');
  if (run.tees.length !== 1) throw new Error('A skip must have exactly one tee.');
  return {
    avoid: listOf(avoid, 'skip.avoid', MOST_AREAS, checkRect),
    ...(missing !== undefined && { missing: checkCheckpoint(missing, 'skip.missing') }),
    ...(to !== undefined && {
      to: ('width' in fieldsOfObject(to, 'skip.to') ? checkRect : checkPoint)(to, 'skip.to'),
    }),
    ...(from !== undefined && { from: checkPoint(from, 'skip.from') }),
  };
}

function checkTightInput(value: unknown, name: string): TightInput {
  const { tick, key, failsBy } = fieldsOfObject(value, name);
  return {
    ...checkPoint(value, name),
    tick: wholeFrom(0, tick, `${name}.tick`),
    key: oneOf(key, `${name}.key`, TIGHT_KEYS),
    failsBy: oneOf(failsBy, `${name}.failsBy`, [1, 2]),
  };
}

function checkHandover(value: unknown, run: Run): Handover {
  const fields = fieldsOfObject(value, 'handover');
  const [tick, teeId] = [
    wholeFrom(0, fields.tick, 'handover.tick'),
    wholeFrom(0, fields.teeId, 'handover.teeId'),
  ];
  if (tick > run.ticks || teeId >= run.tees.length || (run.tees[teeId].joinTick ?? 0) > tick)
    throw new Error('handover must name a tick of the run, and a tee that has joined by then.');
  return { tick, teeId };
}

/** From the top level of a run file. Throws with the cause. */
export function checkRouteFacts(file: unknown, run: Run): RouteFacts {
  const { skip, tightMoments, dependsOnExit, handover } = fieldsOfObject(file, 'A run');
  return routeFactsOf({
    skip: skip === undefined || skip === null ? undefined : checkSkip(skip, run),
    tightMoments:
      tightMoments === undefined || tightMoments === null
        ? undefined
        : listOf(tightMoments, 'tightMoments', MOST_TIGHT_MOMENTS, checkTightInput),
    dependsOnExit: dependsOnExit === true,
    handover: handover === undefined || handover === null ? undefined : checkHandover(handover, run),
  });
}
