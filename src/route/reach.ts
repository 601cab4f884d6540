import { distance } from '../model/points.ts';
import { WORLD_PER_TILE, type Point } from '../model/records.ts';
import type { Level } from '../physics/index.ts';
import type { Cells } from '../physics/world/cells.ts';
import { TeleTile } from '../physics/world/tileIds.ts';
import { TILES_BETWEEN_WAYS_OUT, type Coverage, type Untouched } from './answer.ts';
import type { Driver } from './driver.ts';
import { BUTTON_IDS } from './survey.ts';
import { tileOfCell } from './task.ts';

const TELEPORTERS: readonly number[] = [
  TeleTile.red,
  TeleTile.blue,
  TeleTile.blueToCheckpoint,
  TeleTile.redToCheckpoint,
];
const SAMPLE_WORLD = WORLD_PER_TILE / 4;
const AROUND = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => ({ x, y })));

/** The cells that a tee's centre has been in. */
export class Reach {
  private readonly level: Level;
  private readonly reached: Uint8Array;
  private readonly exitCells = new Set<number>();
  private fresh: number[] = [];

  constructor(level: Level) {
    this.level = level;
    this.reached = new Uint8Array(level.terrain.width * level.terrain.height);
  }

  mark(cell: number): void {
    if (this.reached[cell]) return;
    this.reached[cell] = 1;
    this.fresh.push(cell);
  }

  /** Marks all that the last move crossed, and notes where it left the map. */
  follow(driver: Driver): void {
    const { terrain } = this.level;
    const { x, y, fromX, fromY, alive } = driver.tee;
    if (!alive || !driver.isOnTheMap(fromX, fromY)) return;
    const samples = Math.ceil((Math.abs(x - fromX) + Math.abs(y - fromY) + 1) / SAMPLE_WORLD);
    for (let sample = 0; sample <= samples; sample++)
      this.mark(
        terrain.cellCut(fromX + ((x - fromX) * sample) / samples, fromY + ((y - fromY) * sample) / samples),
      );
    if (!driver.isOnTheMap(x, y)) this.exitCells.add(terrain.cellCut(x, y));
  }

  /** The cells that were marked since the last call. */
  takeFresh(): Int32Array {
    const cells = Int32Array.from(this.fresh);
    this.fresh = [];
    return cells;
  }

  coverage(): Coverage {
    const { terrain } = this.level;
    return {
      waysOut: this.waysOut(),
      untouched: [
        ...this.untouchedPickups(),
        ...this.untouchedPatches('button', terrain.switch, BUTTON_IDS),
        ...this.untouchedPatches('teleporter', terrain.tele, TELEPORTERS),
      ],
    };
  }

  private waysOut(): Point[] {
    const isNear = (a: Point, b: Point): boolean => distance(a, b) < TILES_BETWEEN_WAYS_OUT;
    const waiting = new Set([...this.exitCells].map((cell) => tileOfCell(this.level.terrain, cell)));
    const ways: Point[] = [];
    for (const first of waiting) {
      const gap = [first];
      waiting.delete(first);
      for (const tile of gap)
        for (const other of waiting) if (isNear(tile, other) && waiting.delete(other)) gap.push(other);
      ways.push(first);
    }
    return ways;
  }

  private cellsAround(cell: number): number[] {
    const { width, height } = this.level.terrain;
    const { x, y } = tileOfCell(this.level.terrain, cell);
    return AROUND.filter(
      (step) => x + step.x >= 0 && x + step.x < width && y + step.y >= 0 && y + step.y < height,
    ).map((step) => cell + step.y * width + step.x);
  }

  /** A pickup acts from the next cell. One that rides on movers has no place to judge it by. */
  private untouchedPickups(): Untouched[] {
    const { terrain, pickups } = this.level;
    return pickups.toReversed().flatMap(({ id, position, switchNumber, riderIndex }) => {
      const cell = terrain.cell(position.x, position.y);
      if (riderIndex >= 0 || this.cellsAround(cell).some((near) => this.reached[near])) return [];
      return { kind: 'pickup', tile: tileOfCell(terrain, cell), id, number: switchNumber };
    });
  }

  /** Like tiles that touch are one thing. */
  private untouchedPatches(kind: Untouched['kind'], layer: Cells, ids: readonly number[]): Untouched[] {
    const waiting = new Set(
      layer.findAtLeast('id', Math.min(...ids)).filter((cell) => ids.includes(layer.id(cell))),
    );
    const untouched: Untouched[] = [];
    for (const first of waiting) {
      const [id, number, patch] = [layer.id(first), layer.number(first), [first]];
      waiting.delete(first);
      for (const cell of patch)
        for (const near of this.cellsAround(cell))
          if (layer.id(near) === id && layer.number(near) === number && waiting.delete(near))
            patch.push(near);
      if (!patch.some((cell) => this.reached[cell]))
        untouched.push({ kind, tile: tileOfCell(this.level.terrain, first), id, number });
    }
    return untouched;
  }
}
