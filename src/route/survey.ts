import { Ability, playRun, type Level } from '../physics/index.ts';
import type { Vec } from '../physics/vec.ts';
import { SwitchTile, TeleTile, Tile } from '../physics/world/tileIds.ts';
import { Trait } from '../physics/world/traits.ts';
import type { Task } from './task.ts';

/** What a cell is to a tee that wants to pass. `shut` is a wall, an avoided cell, or one that walls cut off. */
export const Ground = {
  shut: 0,
  air: 1,
  freeze: 2,
  deep: 3,
  death: 4,
  door: 5,
  stopper: 6,
  speedup: 7,
  teleporter: 8,
  toCheckpoint: 9,
} as const;

export const BUTTON_IDS: readonly number[] = [
  SwitchTile.timedOn,
  SwitchTile.timedOff,
  SwitchTile.on,
  SwitchTile.off,
];
const TELEGUN_TILES = [Tile.gunTelegunOn, Tile.grenadeTelegunOn, Tile.laserTelegunOn];
const TELEGUNS = Ability.gunTelegun | Ability.grenadeTelegun | Ability.laserTelegun;

/** All that walls leave open to a tee, if it could fly, open every door and choose every exit. */
export class Survey {
  readonly ground: Uint8Array;
  readonly teleporters: number[] = [];
  readonly returners: number[] = [];
  readonly checkpoints: number[] = [];
  readonly buttons: number[] = [];
  /** A telegun takes a tee wherever a shot gets, so walls then prove nothing. */
  hasTelegun: boolean;
  private readonly task: Task;
  private readonly waiting: number[] = [];
  private readonly followed = new Set<readonly Vec[]>();

  constructor(task: Task) {
    const { level, opening, teeId } = task;
    const { width, height } = level.terrain;
    this.task = task;
    this.ground = new Uint8Array(width * height);
    this.hasTelegun = playRun(level, opening).tees[teeId].has(TELEGUNS);
    this.enter(task.startCell);
    if (task.isFromSpawn) this.follow(level.spawns);
    for (let cell = this.waiting.pop(); cell !== undefined; cell = this.waiting.pop()) {
      // Beyond the edge the border repeats, so no way round the outside leads anywhere new.
      const column = cell % width;
      if (column > 0) this.enter(cell - 1);
      if (column < width - 1) this.enter(cell + 1);
      if (cell >= width) this.enter(cell - width);
      if (cell < width * (height - 1)) this.enter(cell + width);
      if (level.terrain.traits(cell) & Trait.active) this.visit(cell);
    }
  }

  /** What walls keep every tee from, if anything. */
  walledOff(): 'start line' | 'finish' | 'place' | null {
    const { goal, goalCells, startLine, level, avoided } = this.task;
    if (goal === 'everywhere' || this.hasTelegun) return null;
    const { width } = level.terrain;
    // A tee feels a line from the next cell, so an avoided line can still be touched.
    const isTouched = (cell: number): boolean =>
      this.ground[cell] !== Ground.shut ||
      (goal === 'finish' &&
        avoided?.[cell] === 1 &&
        [-width, 0, width].some((row) => [-1, 0, 1].some((step) => this.ground[cell + row + step] > 0)));
    if (startLine.length > 0 && !startLine.some(isTouched)) return 'start line';
    return [...goalCells].some(isTouched) ? null : goal;
  }

  private enter(cell: number): void {
    const { level, avoided } = this.task;
    if (this.ground[cell] !== Ground.shut) return;
    const traits = level.terrain.traits(cell);
    if (traits & Trait.solid || avoided?.[cell]) return;
    this.ground[cell] = traits === Trait.known ? Ground.air : groundOf(level, cell, traits);
    this.waiting.push(cell);
  }

  private follow(places: readonly Vec[] = []): void {
    if (this.followed.has(places)) return;
    this.followed.add(places);
    const { terrain } = this.task.level;
    for (const { x, y } of places) {
      const cell = terrain.cell(x, y);
      this.enter(cell);
      // A tee that is put into a wall still touches the tiles there.
      if (terrain.traits(cell) & Trait.solid) this.visit(cell);
    }
  }

  private visit(cell: number): void {
    const { terrain, exits, checkpointExits, spawns } = this.task.level;
    const id = terrain.tele.id(cell);
    this.hasTelegun ||= TELEGUN_TILES.some((tile) => terrain.has(cell, tile));
    if (BUTTON_IDS.includes(terrain.switch.id(cell))) this.buttons.push(cell);
    if (id === TeleTile.checkpoint) this.checkpoints.push(cell);
    if (teleports(this.task.level, cell)) {
      this.teleporters.push(cell);
      this.follow(exits.get(terrain.tele.number(cell)));
    }
    if (returns(id) && this.returners.push(cell) === 1)
      for (const places of [spawns, ...checkpointExits.values()]) this.follow(places);
  }
}

const returns = (teleId: number): boolean =>
  teleId === TeleTile.blueToCheckpoint || teleId === TeleTile.redToCheckpoint;

function teleports({ terrain, exits, settings }: Level, cell: number): boolean {
  const id = terrain.tele.id(cell);
  const carriesTees = id === TeleTile.red || (id === TeleTile.blue && !settings.oldTeleports);
  return carriesTees && exits.has(terrain.tele.number(cell));
}

function groundOf(level: Level, cell: number, traits: number): number {
  const { terrain } = level;
  if (teleports(level, cell)) return Ground.teleporter;
  if (returns(terrain.tele.id(cell))) return Ground.toCheckpoint;
  if (traits & Trait.deadly) return Ground.death;
  if (traits & Trait.stopper) return terrain.doors.has(cell) ? Ground.door : Ground.stopper;
  if (traits & Trait.speedup) return Ground.speedup;
  if (terrain.has(cell, Tile.deep)) return Ground.deep;
  return terrain.has(cell, Tile.freeze) ? Ground.freeze : Ground.air;
}
