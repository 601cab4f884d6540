import { distance } from '../model/points.ts';
import { WORLD_PER_TILE, type Point } from '../model/records.ts';
import { tileOfWorld } from '../model/view.ts';
import { RaceState, TICKS_PER_SECOND } from '../physics/constants.ts';

/** The state columns that tell where a run went and how it ended. Entry `i` is the state after tick `i + 1`. */
export const TRACK_COLUMNS = ['alive', 'x', 'y', 'freezeTicks', 'raceState'] as const;
export type Track = Readonly<Record<(typeof TRACK_COLUMNS)[number], Int32Array>>;

/** A track for each tee of a run. */
export type Course = readonly Track[];

/** A run that did not finish has arrived if it ends this near to where it ended before. */
const ARRIVAL_TILES = 2;

export function trackOf(column: (name: keyof Track) => Int32Array): Track {
  return Object.fromEntries(TRACK_COLUMNS.map((name) => [name, column(name)])) as Track;
}

export interface Moment extends Point {
  readonly tick: number;
  readonly teeId: number;
}

export interface Verdict {
  /** Why the run no longer arrives, as in "it ends frozen". Null if it does. */
  readonly failure: string | null;
  /** The first tick that goes differently, and where the tee is then. */
  readonly departure: Moment | null;
}

/** As the game shows a race time: 1:02.34. */
export function describeRaceTime(ticks: number): string {
  const seconds = (ticks % (60 * TICKS_PER_SECOND)) / TICKS_PER_SECOND;
  return `${Math.floor(ticks / (60 * TICKS_PER_SECOND))}:${seconds.toFixed(2).padStart(5, '0')}`;
}

export function describeMoment(moment: Moment): string {
  const { x, y } = tileOfWorld(moment);
  return `tick ${moment.tick}, at ${x}, ${y}`;
}

function placeAt(track: Track, index: number): Point | undefined {
  const at = track.alive.lastIndexOf(1, index);
  return at < 0 ? undefined : { x: track.x[at], y: track.y[at] };
}

function departureOf(before: Track, now: Track, teeId: number): Moment | null {
  const index = before.x.findIndex((_, at) =>
    TRACK_COLUMNS.some((name) => before[name][at] !== now[name][at]),
  );
  if (index < 0) return null;
  return { tick: index + 1, teeId, x: 0, y: 0, ...(placeAt(now, index) ?? placeAt(before, index)) };
}

const deathsOf = ({ alive }: Track): number =>
  alive.reduce((sum, isAlive, at) => sum + Number(!isAlive && alive[at - 1] === 1), 0);

function failureOf(before: Track, now: Track): string | null {
  const dies = deathsOf(now) > deathsOf(before);
  const endsFrozen = Boolean(now.freezeTicks.at(-1)) && !before.freezeTicks.at(-1);
  const mishap = dies ? 'dies' : endsFrozen ? 'ends frozen' : null;
  if (before.raceState.includes(RaceState.finished))
    return now.raceState.includes(RaceState.finished) ? null : (mishap ?? 'does not finish');
  if (mishap || now.raceState.includes(RaceState.finished)) return mishap;
  const [goal, end] = [placeAt(before, -1), placeAt(now, -1)];
  if (!goal || !end) return goal ? 'never appears' : null;
  const tiles = distance(end, goal) / WORLD_PER_TILE;
  return tiles > ARRIVAL_TILES ? `ends ${Math.round(tiles)} tiles away` : null;
}

/** Compares two courses of the same run. Where a tee finished before, only such tees count. */
export function judgeCourse(before: Course, now: Course): Verdict {
  const hasFinish = before.some(({ raceState }) => raceState.includes(RaceState.finished));
  const failures = before.flatMap((track, teeId) => {
    const failure =
      (!hasFinish || track.raceState.includes(RaceState.finished)) && failureOf(track, now[teeId]);
    return failure ? `${before.length > 1 ? `tee ${teeId + 1}` : 'it'} ${failure}` : [];
  });
  const departures = before.flatMap((track, teeId) => departureOf(track, now[teeId], teeId) ?? []);
  return {
    failure: failures.at(0) ?? null,
    departure: departures.sort((a, b) => a.tick - b.tick).at(0) ?? null,
  };
}
