import { RaceState, type Tee } from '../physics/index.ts';
import type { Vec } from '../physics/vec.ts';
import { Field, type Link, type Outlook, type StepCost, type Ways } from './field.ts';
import type { Survey } from './survey.ts';
import type { Task } from './task.ts';

/** Tells how far a tee is from the goal, and which way to go, as far as the tiles alone can tell. */
export class Guide {
  private readonly task: Task;
  private readonly toGoal: Field;
  private readonly toStartLine: Field | null;
  /** To the nearest teleporter that leads back to the last checkpoint. */
  private readonly toReturn: Field | null;
  /** By checkpoint. */
  private readonly returnCells: number[] = [];

  /** Without `anyExit` a teleporter takes its first exit, as in a run without a seed. */
  constructor(task: Task, survey: Survey, costOf: StepCost, anyExit: boolean) {
    const { terrain, exits, checkpointExits, spawns } = task.level;
    const cellsOf = (places: readonly Vec[] = []): number[] =>
      places.slice(0, anyExit ? undefined : 1).map(({ x, y }) => terrain.cell(x, y));
    const linksTo = new Map<number, Link[]>();
    const link = (from: number, places: readonly Vec[] | undefined, cost: number): void => {
      for (const exit of cellsOf(places)) {
        if (!linksTo.has(exit)) linksTo.set(exit, []);
        linksTo.get(exit)?.push({ from, cost });
      }
    };
    const ways: Ways = { width: terrain.width, ground: survey.ground, costOf, linksTo };
    for (const cell of survey.teleporters) link(cell, exits.get(terrain.tele.number(cell)), 1);
    const toReturn = survey.returners.length > 0 ? new Field(ways, survey.returners) : null;
    if (toReturn) {
      const returnPlaces = [spawns];
      for (let number = 1; number < 256; number++)
        returnPlaces.push(checkpointExits.get(number) ?? returnPlaces[number - 1]);
      this.returnCells = returnPlaces.map((places) => cellsOf(places)[0] ?? task.startCell);
      // Touching a checkpoint opens a way to its exit.
      for (const cell of survey.checkpoints)
        link(cell, returnPlaces[terrain.tele.number(cell)], toReturn.distanceAt(cell) + 2);
    }
    const toGoal = new Field(ways, task.goalCells);
    this.task = task;
    this.toReturn = toReturn;
    this.toGoal = toGoal;
    this.toStartLine =
      task.startLine.length > 0 ? new Field(ways, task.startLine, (cell) => toGoal.distanceAt(cell)) : null;
  }

  distanceOf(tee: Tee): number {
    const cell = this.task.level.terrain.cell(tee.x, tee.y);
    const field = this.fieldFor(tee);
    return Math.min(field.distanceAt(cell), this.distanceByReturning(tee, field, cell));
  }

  outlookOf(tee: Tee): Outlook {
    const cell = this.task.level.terrain.cell(tee.x, tee.y);
    const field = this.fieldFor(tee);
    const returns = this.distanceByReturning(tee, field, cell) < field.distanceAt(cell);
    return ((returns && this.toReturn) || field).outlookAt(cell);
  }

  private fieldFor(tee: Tee): Field {
    return (tee.raceState !== RaceState.running && this.toStartLine) || this.toGoal;
  }

  private distanceByReturning(tee: Tee, field: Field, cell: number): number {
    if (!this.toReturn) return Infinity;
    return this.toReturn.distanceAt(cell) + 1 + field.distanceAt(this.returnCells[tee.teleCheckpoint]);
  }
}
