import { inSlices } from '../../editor/shell/slices.ts';
import type { TaskControls } from '../../editor/shell/tasks.ts';
import { physicsGrid, type MapDocument } from '../../model/document.ts';
import type { Steps } from '../../model/steps.ts';
import { Game, continueRun, levelOf, type PlayEvent, type Snapshot } from '../../physics/index.ts';
import { Activity } from '../../replay/activity.ts';
import { eachWithAftermath } from '../../replay/aftermath.ts';
import { judgeCourse } from '../../replay/course.ts';
import { gameWorld } from '../../replay/gameWorld.ts';
import { ghostWorlds } from '../../replay/ghostFile.ts';
import { blankCourse, markOf, noteTick } from '../../replay/runPath.ts';
import type { GameEvent, World } from '../../replay/world.ts';
import type { Recording } from '../replay/recordings.ts';
import { heldCourse } from './followMoves.ts';
import { describeTightInput } from './routeMarks.ts';
import type { NamedGhost, NamedRun } from './runState.ts';

/** A seek simulates at most this many ticks. */
const STRETCH_TICKS = 250;
const SLICE_MS = 12;
const MOST_MARKERS = 200;
const MARKER_NAMES = { freeze: 'Freeze', death: 'Death', finish: 'Finish' } as const;

/** A recording that can give its worlds without waiting, as a race needs. */
export interface RaceableRecording extends Recording {
  /** The tick on which its race starts, if it has one. */
  readonly raceStartTick: number | undefined;
  worldsFrom(keyframeIndex: number): World[];
}

function deathEvent({ tick, players }: World, teeId: number): GameEvent {
  const name = players.find(({ id }) => id === teeId)?.name ?? '';
  return {
    type: 'kill',
    tick,
    killerId: teeId,
    victimId: teeId,
    killerName: name,
    victimName: name,
    weapon: -1,
  };
}

/** Simulates the run once, between frames, and keeps a state for each stretch. */
export async function recordingOfRun(
  map: MapDocument,
  { id, name, run, course, tightMoments, handover }: NamedRun,
  controls: TaskControls,
): Promise<RaceableRecording> {
  const game = new Game(levelOf(map), run.seed);
  const [activity, markers] = [new Activity(), new Map<number, Set<string>>()];
  const mark = (tick: number, what: string): void =>
    void markers.set(tick, new Set(markers.get(tick)).add(what));
  const keyframes: { tick: number; snapshot: Snapshot }[] = [];
  const events: GameEvent[] = [];
  const diedIds: number[] = [];
  let raceStartTick: number | undefined;
  let hasFinished = false;
  game.onEvent = (event) => {
    const kind = markOf(game, event)?.kind;
    if (kind && kind !== 'hook' && kind !== 'jump' && markers.size < MOST_MARKERS)
      mark(game.now, MARKER_NAMES[kind]);
    if (kind === 'death') diedIds.push(event.teeId);
    hasFinished ||= kind === 'finish';
    if (event.kind === 'start' && !hasFinished) raceStartTick = game.now;
  };
  const courseNow = tightMoments && blankCourse(run);
  const afterTick = (): void => {
    if (courseNow) noteTick(courseNow, game);
    const world = gameWorld(game);
    const deaths = diedIds.splice(0).map((teeId) => deathEvent(world, teeId));
    events.push(...deaths);
    activity.take(world, deaths);
  };
  continueRun(game, run, 0);
  function* stretches(): Steps {
    for (;;) {
      keyframes.push({ tick: game.now, snapshot: game.save() });
      continueRun(game, run, game.now + STRETCH_TICKS, afterTick);
      if (game.now === run.ticks) return;
      yield game.now / run.ticks;
    }
  }
  await inSlices(stretches(), controls, SLICE_MS);
  if (courseNow && !judgeCourse(heldCourse(course, courseNow), courseNow).departure)
    for (const moment of tightMoments.slice(0, MOST_MARKERS)) mark(moment.tick, describeTightInput(moment));

  const worldsFrom = (keyframeIndex: number): World[] => {
    const resumed = Game.from(keyframes[keyframeIndex].snapshot);
    const [worlds, happened] = [[gameWorld(resumed)], [] as PlayEvent[]];
    resumed.onEvent = (event) => happened.push(event);
    continueRun(resumed, run, resumed.now + STRETCH_TICKS, () =>
      worlds.push(gameWorld(resumed, { events: happened.splice(0) })),
    );
    return eachWithAftermath(worlds);
  };
  return {
    key: `run ${id}`,
    kind: 'run',
    opening: handover,
    name,
    summary: {
      firstTick: 0,
      lastTick: run.ticks,
      markerTicks: [...markers.keys()].sort((a, b) => a - b),
      markerNames: new Map([...markers].map(([tick, names]) => [tick, [...names].join(', ')])),
      keyframes,
      events,
      trails: activity.trails(),
      heat: activity.heat,
    },
    gameGrid: physicsGrid(map, 'game'),
    raceStartTick,
    worldsFrom,
    readWorlds: async (keyframeIndex) => worldsFrom(keyframeIndex),
  };
}

export function recordingOfGhost(map: MapDocument, { name, ghost }: NamedGhost): RaceableRecording {
  const [worlds, activity] = [ghostWorlds(ghost), new Activity()];
  for (const world of worlds) activity.take(world, []);
  const keyframes = worlds.filter((_, index) => index % STRETCH_TICKS === 0);
  const worldsFrom = (keyframeIndex: number): World[] =>
    worlds.slice(keyframeIndex * STRETCH_TICKS, (keyframeIndex + 1) * STRETCH_TICKS + 1);
  return {
    key: `ghost ${name}`,
    kind: 'ghost',
    name,
    summary: {
      firstTick: worlds[0].tick,
      lastTick: worlds[worlds.length - 1].tick,
      markerTicks: [],
      keyframes,
      events: [],
      trails: activity.trails(),
      heat: activity.heat,
    },
    gameGrid: physicsGrid(map, 'game'),
    raceStartTick: 0,
    worldsFrom,
    readWorlds: async (keyframeIndex) => worldsFrom(keyframeIndex),
  };
}
