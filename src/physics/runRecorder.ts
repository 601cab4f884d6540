import type { Seed } from './dice.ts';
import type { Loadout, Start } from './game.ts';
import type { Input } from './input.ts';
import { INPUT_COLUMNS, RUN_FORMAT, WHEEL_COLUMNS, type InputColumns, type Run, type RunTee } from './run.ts';

interface RecordedTee extends RunTee {
  readonly input: Record<keyof Input, number[]>;
}

const columnsOf = (make: (column: keyof Input) => number[]): RecordedTee['input'] =>
  Object.fromEntries(INPUT_COLUMNS.map((column) => [column, make(column)])) as RecordedTee['input'];

/** Collects the run of a game that is being played. Tell it all that the game is told. */
export class RunRecorder {
  ticks = 0;
  private readonly seed: Seed | undefined;
  private tees: RecordedTee[] = [];

  constructor(seed?: Seed) {
    this.seed = seed;
  }

  /** A recorder that goes on from the end of a run. */
  static after({ seed, ticks, tees }: Run): RunRecorder {
    const recorder = new RunRecorder(seed);
    recorder.ticks = ticks;
    recorder.tees = tees.map((tee) => ({
      ...tee,
      input: columnsOf((column) => tee.input[column]?.slice() ?? recorder.zeros()),
    }));
    return recorder;
  }

  join(start: Start, loadout?: Loadout): void {
    const input = columnsOf(() => this.zeros());
    this.tees.push({
      start,
      input,
      ...(loadout && { loadout }),
      ...(this.ticks > 0 && { joinTick: this.ticks }),
    });
  }

  append(inputs: readonly Input[]): void {
    this.tees.forEach(({ input }, id) =>
      INPUT_COLUMNS.forEach((column) => input[column].push(inputs[id][column])),
    );
    this.ticks++;
  }

  toRun(): Run {
    const copied = (input: RecordedTee['input']): InputColumns =>
      Object.fromEntries(
        Object.entries(input)
          .filter(([column, values]) => !WHEEL_COLUMNS.includes(column) || values.some(Boolean))
          .map(([column, values]) => [column, values.slice()]),
      ) as RecordedTee['input'];
    const tees = this.tees.map((tee) => ({ ...tee, input: copied(tee.input) }));
    return {
      format: RUN_FORMAT,
      ticks: this.ticks,
      ...(this.seed !== undefined && { seed: this.seed }),
      tees,
    };
  }

  private zeros(): number[] {
    return Array.from({ length: this.ticks }, () => 0);
  }
}
