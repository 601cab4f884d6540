import { WORLD_PER_TILE } from '../model/records.ts';
import { RaceState, playRun, restingInput } from '../physics/index.ts';
import type { Game, Input, Run, Snapshot, Tee } from '../physics/index.ts';
import { counterAfter } from '../physics/input.ts';
import { Tape } from '../physics/tape.ts';
import type { Task } from './task.ts';

/** An input in which `fire` is 1 while held, so that a tick's keys mean the same wherever in a route they stand. */
export type Keys = Omit<Input, 'nextWeapon' | 'previousWeapon'>;

export type Outcome = 'going' | 'arrived' | 'lost';

/** Counts every tick that is simulated for one question. */
export class Budget {
  spent = 0;
  readonly limit: number;

  constructor(limit: number) {
    this.limit = limit;
  }

  get left(): number {
    return this.limit - this.spent;
  }
}

/** Plays one tee of a game, and judges each tick by the task. */
export class Driver {
  readonly task: Task;
  readonly opening: Run;
  readonly budget: Budget;
  readonly game: Game;
  readonly tee: Tee;
  /** Of the last tick, by tee. */
  readonly inputs: readonly Input[];
  private readonly atOpening: Snapshot;

  constructor(task: Task, opening: Run, budget: Budget) {
    this.task = task;
    this.opening = opening;
    this.budget = budget;
    this.game = playRun(task.level, opening);
    this.tee = this.game.tees[task.teeId];
    this.inputs = this.game.tees.map(({ fire, nextWeapon, previousWeapon }) => ({
      ...restingInput(),
      fire: counterAfter(fire, false),
      nextWeapon,
      previousWeapon,
    }));
    this.atOpening = this.game.save();
  }

  restore({ words }: Snapshot): void {
    new Tape(words).read(this.game);
  }

  restart(): void {
    this.restore(this.atOpening);
  }

  step(keys: Keys): Outcome {
    const { game, tee, task } = this;
    const input = this.inputs[task.teeId];
    input.direction = keys.direction;
    input.targetX = keys.targetX;
    input.targetY = keys.targetY;
    input.jump = keys.jump;
    input.hook = keys.hook;
    input.fire = counterAfter(tee.fire, keys.fire === 1);
    input.wantedWeapon = keys.wantedWeapon;
    input.kill = keys.kill;
    const { x, y, raceState } = tee;
    game.tick(this.inputs);
    this.budget.spent++;
    if (!tee.alive) return keys.kill || tee.wantsSpawn ? 'going' : 'lost';
    if (task.avoided && this.trespasses(task.avoided, x, y)) return 'lost';
    if (task.goal === 'place')
      return task.goalCells.has(game.terrain.cellCut(tee.x, tee.y)) && this.isOnTheMap(tee.x, tee.y)
        ? 'arrived'
        : 'going';
    const finishes = raceState === RaceState.running && tee.raceState === RaceState.finished;
    return finishes && task.goal === 'finish' ? 'arrived' : 'going';
  }

  isOnTheMap(x: number, y: number, marginWorld = 0): boolean {
    const { width, height } = this.game.terrain;
    return (
      Math.min(x, y) >= -marginWorld &&
      x < width * WORLD_PER_TILE + marginWorld &&
      y < height * WORLD_PER_TILE + marginWorld
    );
  }

  /** All of the way counts, not only where a tick ends. A ninja's hop comes before the move. */
  private trespasses(avoided: Uint8Array, beforeX: number, beforeY: number): boolean {
    const { x, y, fromX, fromY, dashTicks } = this.tee;
    return (
      this.crosses(avoided, fromX, fromY, x, y) ||
      (dashTicks > 0 && this.crosses(avoided, beforeX, beforeY, fromX, fromY))
    );
  }

  private crosses(avoided: Uint8Array, fromX: number, fromY: number, toX: number, toY: number): boolean {
    const { terrain } = this.game;
    let cell = terrain.cellCut(fromX, fromY);
    if (avoided[cell]) return true;
    if (cell === terrain.cellCut(toX, toY)) return false;
    const steps = Math.ceil(Math.abs(toX - fromX) + Math.abs(toY - fromY));
    for (let step = 1; step <= steps; step++) {
      const x = fromX + ((toX - fromX) * step) / steps;
      const next = terrain.cellCut(x, fromY + ((toY - fromY) * step) / steps);
      // A step over a corner counts both cells beside it.
      const sideways = terrain.column(Math.floor(x)) - (cell % terrain.width);
      if (avoided[next] || avoided[cell + sideways] || avoided[next - sideways]) return true;
      cell = next;
    }
    return false;
  }
}
