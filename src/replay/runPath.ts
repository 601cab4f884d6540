import type { MapContent } from '../model/document.ts';
import type { Point } from '../model/records.ts';
import { toInt } from '../physics/arithmetic.ts';
import { Game, continueRun, levelOf, type PlayEvent, type Run } from '../physics/index.ts';
import { trackOf, type Course, type Moment } from './course.ts';

export type PathMark = Moment &
  ({ readonly kind: 'jump' | 'freeze' | 'death' } | { readonly kind: 'hook'; readonly tip: Point } | Finish);

interface Finish {
  readonly kind: 'finish';
  readonly raceTicks: number;
}

/** What a run does on a map. */
export interface RunPath {
  readonly course: Course;
  /** In order. */
  readonly marks: readonly PathMark[];
}

/** Only hours of many tees come near it. Finishes are always kept. */
const MAX_MARKS = 100_000;

/** What an event leaves on the path, if anything. */
export function markOf(game: Game, { kind, x, y, teeId, detail }: PlayEvent): PathMark | undefined {
  const moment = { tick: game.now, teeId, x, y };
  switch (kind) {
    case 'jump':
    case 'airJump':
      return { ...moment, kind: 'jump' };
    case 'hookWall':
    case 'hookTee':
      return { ...moment, kind: 'hook', x: game.tees[teeId].x, y: game.tees[teeId].y, tip: { x, y } };
    case 'freeze':
    case 'death':
      return { ...moment, kind };
    case 'finish':
      return { ...moment, kind, raceTicks: detail };
    default:
      return undefined;
  }
}

export const blankCourse = ({ tees, ticks }: Run): Course =>
  tees.map(() => trackOf(() => new Int32Array(ticks)));

/** Enters the tick that the game has just played. */
export function noteTick(course: Course, { living, now }: Game): void {
  for (const tee of living) {
    const [track, at] = [course[tee.id], now - 1];
    track.alive[at] = 1;
    track.x[at] = toInt(tee.x);
    track.y[at] = toInt(tee.y);
    track.freezeTicks[at] = tee.freezeTicks;
    track.raceState[at] = tee.raceState;
  }
}

export function pathOfRun(map: MapContent, run: Run): RunPath {
  const course = blankCourse(run);
  const marks: PathMark[] = [];
  const game = new Game(levelOf(map), run.seed);
  game.onEvent = (event) => {
    const mark = markOf(game, event);
    if (mark && (marks.length < MAX_MARKS || mark.kind === 'finish')) marks.push(mark);
  };
  continueRun(game, run, run.ticks, () => noteTick(course, game));
  return { course, marks };
}

/** The quickest finish. */
export function finishOf({ marks }: RunPath): (Moment & Finish) | undefined {
  return marks.filter((mark) => mark.kind === 'finish').sort((a, b) => a.raceTicks - b.raceTicks)[0];
}
