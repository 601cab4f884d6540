import { Inflate } from 'pako';
import { parseJsonFile } from '../model/json.ts';
import { decodeTextFile } from '../model/text.ts';
import { checkRun, type Run } from '../physics/run.ts';
import { TRACK_COLUMNS, trackOf, type Course } from './course.ts';
import { checkRouteFacts, routeFactsOf, type RouteFacts } from './routeFacts.ts';

/** Of the text, whether or not it is gzipped. Three hours of one tee are about a fifth of it. */
export const MAX_RUN_BYTES = 128 * 2 ** 20;
export const RUN_TOO_LARGE = `A run can be ${MAX_RUN_BYTES / 2 ** 20} MiB at most, also when unpacked.`;
const MAX_NAME_LENGTH = 200;

export interface RunFile extends RouteFacts {
  readonly run: Run;
  readonly name?: string;
  /** Where it went when it was kept. A trace has this too. */
  readonly course?: Course;
}

function gunzipped(bytes: Uint8Array): Uint8Array {
  const inflater = new Inflate();
  const pieces: Uint8Array[] = [];
  let [size, isWhole] = [0, false];
  inflater.onData = (piece) => {
    size += piece.length;
    if (size > MAX_RUN_BYTES) throw new Error(RUN_TOO_LARGE);
    pieces.push(piece);
  };
  inflater.onEnd = (status) => void (isWhole = status === 0);
  inflater.push(bytes, true);
  if (!isWhole) throw new Error('The gzip data is damaged or cut short.');
  const whole = new Uint8Array(size);
  pieces.reduce((at, piece) => (whole.set(piece, at), at + piece.length), 0);
  return whole;
}

type State = Partial<Record<string, unknown>> | null | undefined;

function courseIn(states: readonly State[], ticks: number): Course | undefined {
  if (!states.every((state) => TRACK_COLUMNS.every((name) => state?.[name] !== undefined))) return undefined;
  return states.map((state, teeId) =>
    trackOf((name) => {
      const column = state?.[name];
      if (
        !Array.isArray(column) ||
        column.length !== ticks ||
        !column.every((value) => value === null || Number.isInteger(value))
      )
        throw new Error(`tees[${teeId}].state.${name} must be a list of ${ticks} whole numbers.`);
      return Int32Array.from(column as number[]);
    }),
  );
}

/** Plain or gzipped. Throws with the cause. */
export function readRunFile(bytes: Uint8Array): RunFile {
  if (bytes.length > MAX_RUN_BYTES) throw new Error(RUN_TOO_LARGE);
  const json = parseJsonFile(
    decodeTextFile(bytes[0] === 0x1f && bytes[1] === 0x8b ? gunzipped(bytes) : bytes),
    'A run is',
  );
  const run = checkRun(json);
  const { name, tees } = json as { name?: unknown; tees: { state?: State }[] };
  return {
    ...checkRouteFacts(json, run),
    run,
    name: typeof name === 'string' ? name.trim().slice(0, MAX_NAME_LENGTH) || undefined : undefined,
    course: courseIn(
      tees.map(({ state }) => state),
      run.ticks,
    ),
  };
}

export function runFileText({ run, name, course, ...facts }: RunFile): string {
  const tees = run.tees.map((tee, teeId) => ({ ...tee, state: course?.[teeId] }));
  const { format, ticks, seed } = run;
  return JSON.stringify({ format, name, ticks, seed, ...routeFactsOf(facts), tees }, (_, value: unknown) =>
    ArrayBuffer.isView(value) ? Array.from(value as Int32Array) : value,
  );
}
