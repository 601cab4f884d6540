import type { Point, Rect } from '../model/records.ts';
import { tileOfWorld } from '../model/view.ts';
import { RunRecorder, playRun, type Level, type Run, type Start } from '../physics/index.ts';
import type { Terrain } from '../physics/world/terrain.ts';
import { TeleTile, Tile } from '../physics/world/tileIds.ts';
import { Trait } from '../physics/world/traits.ts';
import { RouteError, type Checkpoint, type RouteQuestion } from './question.ts';

/** A question that has been checked against a map, with its places turned into cells. */
export interface Task {
  readonly level: Level;
  /** All that happens before the search takes over. */
  readonly opening: Run;
  readonly teeId: number;
  readonly startCell: number;
  /** Only then may a tee use the kill key, or another spawn. */
  readonly isFromSpawn: boolean;
  readonly goal: 'finish' | 'place' | 'everywhere';
  /** The finish or the place. An exploring search heads for the finish, if there is one. */
  readonly goalCells: ReadonlySet<number>;
  /** Empty if there is no start line to cross first. */
  readonly startLine: readonly number[];
  /** 1 for each cell that is forbidden, if any is. */
  readonly avoided: Uint8Array | null;
}

export function openingAt(start: Start, seed?: number): Run {
  const recorder = new RunRecorder(seed);
  recorder.join(start);
  return recorder.toRun();
}

export const tileOfCell = ({ width }: Terrain, cell: number): Point => ({
  x: cell % width,
  y: Math.floor(cell / width),
});

function cellsWith(terrain: Terrain, id: number): number[] {
  return [terrain.game, terrain.front].flatMap((layer) =>
    layer.findAtLeast('id', id).filter((cell) => layer.id(cell) === id),
  );
}

const named = (what: string, { x, y }: Point): string => `${what} at ${x},${y}`;

function cellsIn(terrain: Terrain, area: Point & Partial<Rect>, what: string): number[] {
  const { x, y, width = 1, height = 1 } = area;
  if (![x, y, width, height].every(Number.isFinite) || width <= 0 || height <= 0)
    throw new RouteError(`${what} must be given in tiles, with a size above 0.`);
  const cells: number[] = [];
  const [left, top] = [Math.floor(x), Math.floor(y)];
  for (let row = Math.max(top, 0); row < Math.min(top + height, terrain.height); row++)
    for (let column = Math.max(left, 0); column < Math.min(left + width, terrain.width); column++)
      cells.push(row * terrain.width + column);
  if (cells.length > 0) return cells;
  throw new RouteError(
    `${named(what, area)} is off the map, which has ${terrain.width}×${terrain.height} tiles.`,
  );
}

function openCellsIn(terrain: Terrain, area: Point, what: string): number[] {
  const cells = cellsIn(terrain, area, what).filter((cell) => !(terrain.traits(cell) & Trait.solid));
  if (cells.length === 0) throw new RouteError(`${named(what, area)} is inside a wall.`);
  return cells;
}

function cellsOfCheckpoint(terrain: Terrain, { kind, number }: Checkpoint): number[] {
  const timeId = Tile.firstTimeCheckpoint + number - 1;
  const cells =
    kind === 'tele'
      ? terrain.tele
          .findAtLeast('id', TeleTile.checkpoint)
          .filter((cell) => terrain.teleNumber(cell, TeleTile.checkpoint) === number)
      : cellsWith(terrain, timeId).filter(() => number >= 1 && timeId <= Tile.lastTimeCheckpoint);
  if (cells.length === 0) throw new RouteError(`This map has no ${kind} checkpoint ${number}.`);
  return cells;
}

function avoidedBy(terrain: Terrain, { avoid = [], missing }: RouteQuestion): Uint8Array | null {
  if (avoid.length === 0 && !missing) return null;
  const avoided = new Uint8Array(terrain.width * terrain.height);
  for (const area of avoid) for (const cell of cellsIn(terrain, area, 'The area to avoid')) avoided[cell] = 1;
  if (missing) for (const cell of cellsOfCheckpoint(terrain, missing)) avoided[cell] = 1;
  return avoided;
}

function openingOf({ terrain, spawns }: Level, { from, after }: RouteQuestion): Run {
  if (after) return after.run;
  if (from) {
    const { x, y } = terrain.centreOf(openCellsIn(terrain, { x: from.x, y: from.y }, 'The start')[0]);
    return openingAt([x, y]);
  }
  if (spawns.length === 0) throw new RouteError('This map has no spawn.');
  // A lone tee always gets the first spawn.
  return openingAt([spawns[0].x, spawns[0].y]);
}

function goalOf(terrain: Terrain, { to }: RouteQuestion): Pick<Task, 'goal' | 'goalCells' | 'startLine'> {
  if (to && to !== 'everywhere')
    return { goal: 'place', goalCells: new Set(openCellsIn(terrain, to, 'The goal')), startLine: [] };
  const [startLine, finish] = [cellsWith(terrain, Tile.start), cellsWith(terrain, Tile.finish)];
  if (to) return { goal: 'everywhere', goalCells: new Set(finish), startLine: [] };
  const lacking = [startLine.length === 0 && 'start line', finish.length === 0 && 'finish'].filter(Boolean);
  if (lacking.length > 0) throw new RouteError(`This map has no ${lacking.join(' and no ')}.`);
  return { goal: 'finish', goalCells: new Set(finish), startLine };
}

/** Throws a `RouteError` if the question does not fit the map. */
export function taskOf(level: Level, question: RouteQuestion): Task {
  const { terrain } = level;
  const opening = openingOf(level, question);
  const teeId = question.after?.teeId ?? 0;
  const tee = playRun(level, opening).tees.at(teeId);
  if (!tee?.alive)
    throw new RouteError('The tee is dead at the end of the run that the search goes on from.');
  const startCell = terrain.cell(tee.x, tee.y);
  const start = tileOfWorld(tee);
  const isFromSpawn = !question.from && !question.after;
  const what = isFromSpawn ? 'spawn' : 'start';
  if (terrain.traits(startCell) & Trait.solid)
    throw new RouteError(`The ${named(what, start)} is inside a wall.`);
  const goal = goalOf(terrain, question);
  const avoided = avoidedBy(terrain, question);
  if (avoided?.[startCell]) throw new RouteError(`The area to avoid covers the ${named(what, start)}.`);
  const isCovered = (cells: readonly number[]): boolean =>
    cells.length > 0 && cells.every((cell) => avoided?.[cell]);
  if (isCovered(goal.startLine)) throw new RouteError('The area to avoid covers the whole start line.');
  if (goal.goal !== 'everywhere' && isCovered([...goal.goalCells]))
    throw new RouteError(`The area to avoid covers the ${goal.goal === 'place' ? 'goal' : 'whole finish'}.`);
  return { level, opening, teeId, startCell, isFromSpawn, ...goal, avoided };
}
