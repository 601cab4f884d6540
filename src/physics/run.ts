import { isJsonObject } from '../model/json.ts';
import { LIMITS } from '../model/limits.ts';
import { TICKS_PER_SECOND } from './constants.ts';
import type { Seed } from './dice.ts';
import type { Loadout, Start } from './game.ts';
import type { Input } from './input.ts';

export const RUN_FORMAT = 1;

type WheelColumn = 'nextWeapon' | 'previousWeapon';

/** A list for each field of `Input`, with an entry for each tick. */
export type InputColumns = { readonly [Column in Exclude<keyof Input, WheelColumn>]: readonly number[] } & {
  readonly [Column in WheelColumn]?: readonly number[];
};

export interface RunTee {
  readonly start: Start;
  readonly input: InputColumns;
  readonly loadout?: Loadout;
  /** It joins after this many ticks, and its inputs before that are ignored. Tees are listed as they join. */
  readonly joinTick?: number;
}

/** Starts and inputs: all that is needed to play a game again. */
export interface Run {
  readonly format: typeof RUN_FORMAT;
  readonly ticks: number;
  readonly seed?: Seed;
  readonly tees: readonly RunTee[];
}

type Range = readonly [least: number, most: number];

const INT32: Range = [-(2 ** 31), 2 ** 31 - 1];
const COUNTER: Range = [0, INT32[1]];
const INPUT_RANGES: Readonly<Record<keyof Input, Range>> = {
  direction: [-1, 1],
  targetX: INT32,
  targetY: INT32,
  jump: [0, 1],
  hook: [0, 1],
  fire: COUNTER,
  wantedWeapon: [0, 6],
  kill: [0, 1],
  nextWeapon: COUNTER,
  previousWeapon: COUNTER,
};
const LOADOUT_RANGES: Readonly<Record<keyof Loadout, Range>> = {
  weapons: [0, 63],
  jumps: [-1, 254],
  abilities: [0, 8191],
};
export const INPUT_COLUMNS = Object.keys(INPUT_RANGES) as readonly (keyof Input)[];
export const WHEEL_COLUMNS: readonly string[] = ['nextWeapon', 'previousWeapon'] satisfies WheelColumn[];

export class RunError extends Error {}

const isWithin = (value: unknown, [least, most]: Range): value is number =>
  Number.isInteger(value) && (value as number) >= least && (value as number) <= most;
const shown = (value: unknown): string => (JSON.stringify(value) ?? 'missing').slice(0, 40);

function wholeNumber(value: unknown, range: Range, name: string): number {
  if (isWithin(value, range)) return value;
  throw new RunError(
    `${name} must be a whole number from ${range[0]} to ${range[1]}, but is ${shown(value)}.`,
  );
}

function checkStart(start: unknown, name: string): Start {
  if (start === 'spawn') return start;
  const isCoordinate = (value: unknown): value is number =>
    typeof value === 'number' && Math.abs(value) < INT32[1];
  if (Array.isArray(start) && start.length === 2 && isCoordinate(start[0]) && isCoordinate(start[1]))
    return [start[0], start[1]];
  throw new RunError(`${name} must be "spawn" or [x, y] in world units, but is ${shown(start)}.`);
}

function checkInput(input: unknown, ticks: number, name: string): InputColumns {
  if (!isJsonObject(input))
    throw new RunError(`${name} must hold a list for each key, but is ${shown(input)}.`);
  const columns = INPUT_COLUMNS.filter(
    (column) => input[column] !== undefined || !WHEEL_COLUMNS.includes(column),
  );
  for (const column of columns) {
    const values = input[column];
    const range = INPUT_RANGES[column];
    if (!Array.isArray(values))
      throw new RunError(`${name}.${column} must be a list, but is ${shown(values)}.`);
    if (values.length !== ticks)
      throw new RunError(`${name}.${column} has ${values.length} entries, but the run has ${ticks} ticks.`);
    for (let tick = 0; tick < ticks; tick++)
      if (!isWithin(values[tick], range)) wholeNumber(values[tick], range, `${name}.${column}[${tick}]`);
  }
  return Object.fromEntries(columns.map((column) => [column, input[column]])) as InputColumns;
}

function checkLoadout(loadout: unknown, name: string): Loadout {
  if (!isJsonObject(loadout)) throw new RunError(`${name} must be an object, but is ${shown(loadout)}.`);
  return Object.fromEntries(
    Object.entries(LOADOUT_RANGES)
      .filter(([field]) => loadout[field] !== undefined)
      .map(([field, range]) => [field, wholeNumber(loadout[field], range, `${name}.${field}`)]),
  );
}

function checkSeed(seed: unknown): Seed {
  const part = (value: unknown): number => wholeNumber(value, [0, Number.MAX_SAFE_INTEGER], "The run's seed");
  return Array.isArray(seed) && seed.length === 2 ? [part(seed[0]), part(seed[1])] : part(seed);
}

/** The run within parsed JSON, without any other fields. Throws a `RunError` that names what is wrong. */
export function checkRun(data: unknown): Run {
  if (!isJsonObject(data) || data.format === undefined)
    throw new RunError('This is not a run: it must be an object with format, ticks and tees.');
  if (data.format !== RUN_FORMAT)
    throw new RunError(
      `This run has format ${shown(data.format)}, and this version reads format ${RUN_FORMAT}.`,
    );
  if (typeof data.ticks === 'number' && data.ticks > LIMITS.runTicks) {
    const hours = LIMITS.runTicks / TICKS_PER_SECOND / 3600;
    throw new RunError(
      `This run has ${data.ticks} ticks. The limit is ${hours} hours, or ${LIMITS.runTicks} ticks.`,
    );
  }
  const ticks = wholeNumber(data.ticks, [0, LIMITS.runTicks], "The run's ticks");
  if (!Array.isArray(data.tees) || data.tees.length === 0)
    throw new RunError('This run has no list of tees.');
  if (data.tees.length > LIMITS.runTees)
    throw new RunError(`This run has ${data.tees.length} tees. The limit is ${LIMITS.runTees}.`);
  let joinTick = 0;
  const tees = data.tees.map((tee: unknown, id): RunTee => {
    const name = `tees[${id}]`;
    if (!isJsonObject(tee))
      throw new RunError(`${name} must have a start and an input, but is ${shown(tee)}.`);
    joinTick = wholeNumber(tee.joinTick ?? 0, [joinTick, ticks], `${name}.joinTick`);
    return {
      start: checkStart(tee.start, `${name}.start`),
      input: checkInput(tee.input, ticks, `${name}.input`),
      ...(tee.loadout !== undefined && { loadout: checkLoadout(tee.loadout, `${name}.loadout`) }),
      ...(joinTick > 0 && { joinTick }),
    };
  });
  return { format: RUN_FORMAT, ticks, ...(data.seed !== undefined && { seed: checkSeed(data.seed) }), tees };
}

/** Fills `input` with what drives the tick after `tick`. */
export function readInput(columns: InputColumns, tick: number, input: Input): Input {
  input.direction = columns.direction[tick];
  input.targetX = columns.targetX[tick];
  input.targetY = columns.targetY[tick];
  input.jump = columns.jump[tick];
  input.hook = columns.hook[tick];
  input.fire = columns.fire[tick];
  input.wantedWeapon = columns.wantedWeapon[tick];
  input.kill = columns.kill[tick];
  input.nextWeapon = columns.nextWeapon?.[tick] ?? 0;
  input.previousWeapon = columns.previousWeapon?.[tick] ?? 0;
  return input;
}
