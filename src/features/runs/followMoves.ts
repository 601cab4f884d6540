import type { MapTab } from '../../editor/tabs/tabs.ts';
import { WORLD_PER_TILE, type Point, type Rect } from '../../model/records.ts';
import { intersectRects, rectAroundAll } from '../../model/region.ts';
import { gridRect } from '../../model/tileGrid.ts';
import { movedPoint, type TileMove } from '../../model/tileMove.ts';
import { RaceState } from '../../physics/constants.ts';
import type { Run } from '../../physics/run.ts';
import { judgeCourse, type Course, type Track } from '../../replay/course.ts';
import { changeRuns, type NamedRun, type Skip } from './runState.ts';
import { moveFollower, type Move } from './undoableMoves.ts';

type Placed = Pick<NamedRun, 'run' | 'course' | 'skip' | 'tightMoments'>;

/** The game's 32-bit floats round differently at another place, which puts a tee a unit or two aside. */
const ROUNDING_WORLD = 4;
const movedCourses = new WeakSet<Course>();

/** Only places count, since a unit aside can mean touching a start line or freeze a tick later. */
function differsByRounding(before: Track, now: Track): boolean {
  return before.alive.every(
    (isAlive, at) =>
      isAlive === now.alive[at] &&
      Math.max(Math.abs(before.x[at] - now.x[at]), Math.abs(before.y[at] - now.y[at])) <= ROUNDING_WORLD,
  );
}

/**
 * A run from the spawn follows a resize that its course never heard of, such as one by another person or in another
 * copy of the file. It then runs the same race, tick for tick, at another place.
 */
function isSameRaceElsewhere(before: Track, now: Track): boolean {
  const by = { x: now.x[0] - before.x[0], y: now.y[0] - before.y[0] };
  const shifted = (): Track => movedTrack(before, ({ x, y }) => ({ x: x + by.x, y: y + by.y }));
  return (
    Math.hypot(by.x, by.y) > 2 * ROUNDING_WORLD &&
    before.raceState.includes(RaceState.finished) &&
    before.raceState.every((state, at) => state === now.raceState[at]) &&
    differsByRounding(shifted(), now)
  );
}

/** What a run is held to, given where it goes now. A moved course is only an estimate, which that may make exact. */
export function heldCourse(stored: Course | undefined, now: Course): Course {
  if (!stored || stored.every((track, teeId) => isSameRaceElsewhere(track, now[teeId]))) return now;
  const isSame =
    movedCourses.has(stored) && stored.every((track, teeId) => differsByRounding(track, now[teeId]));
  return isSame && !judgeCourse(stored, now).failure ? now : stored;
}

function movedTrack(track: Track, place: (world: Point) => Point): Track {
  const [x, y] = [track.x.slice(), track.y.slice()];
  track.alive.forEach((isAlive, at) => {
    if (isAlive) ({ x: x[at], y: y[at] } = place({ x: x[at], y: y[at] }));
  });
  return { ...track, x, y };
}

export function movedRun(run: Run, blocks: Pick<TileMove, 'blocks'>): Run {
  const tees = run.tees.map((tee) => {
    if (tee.start === 'spawn') return tee;
    const { x, y } = movedPoint({ x: tee.start[0], y: tee.start[1] }, blocks, WORLD_PER_TILE);
    return { ...tee, start: [x, y] as [number, number] };
  });
  return { ...run, tees };
}

/** It grows with the lines that are inserted in it. Null once none of its tiles is left. */
function movedArea(area: Rect, { blocks, size }: Move): Rect | null {
  const pieces = blocks.flatMap(({ from, by }) => {
    const piece = intersectRects(area, from);
    return piece ? { ...piece, x: piece.x + by.x, y: piece.y + by.y } : [];
  });
  const bounds = rectAroundAll(pieces);
  return bounds && size ? intersectRects(bounds, gridRect(size)) : bounds;
}

function movedSkip({ avoid, missing, to, from }: Skip, move: Move): Skip {
  const movedGoal = (goal: Point | Rect): Point | Rect =>
    ('width' in goal && movedArea(goal, move)) || { ...goal, ...movedPoint(goal, move, 1) };
  return {
    avoid: avoid.flatMap((area) => movedArea(area, move) ?? []),
    ...(missing && { missing }),
    ...(to && { to: movedGoal(to) }),
    ...(from && { from: movedPoint(from, move, 1) }),
  };
}

function moved({ run, course, skip, tightMoments }: Placed, move: Move): Placed {
  const place = (world: Point): Point => movedPoint(world, move, WORLD_PER_TILE);
  const movedCourse = course?.map((track) => movedTrack(track, place));
  if (movedCourse) movedCourses.add(movedCourse);
  return {
    run: movedRun(run, move),
    course: movedCourse,
    skip: skip && movedSkip(skip, move),
    tightMoments: tightMoments?.map((moment) => ({ ...moment, ...place(moment) })),
  };
}

const follow = moveFollower(({ run }) => run, moved);

/** Starts, courses and a skip's areas go with the tiles that they lie in. */
export function followMove(tab: MapTab, move: TileMove, isUndone: boolean): void {
  changeRuns(tab, (named) => {
    const { run, course, skip, tightMoments } = named;
    return { ...named, ...follow({ run, course, skip, tightMoments }, move, isUndone) };
  });
}
