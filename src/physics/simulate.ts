import type { MapContent } from '../model/document.ts';
import { toInt } from './arithmetic.ts';
import type { Game } from './game.ts';
import { playRun } from './playRun.ts';
import { checkRun, type Run } from './run.ts';
import type { Tee } from './tee/tee.ts';
import { raceTicksOf } from './tiles/race.ts';
import { levelOf } from './world/level.ts';

// prettier-ignore
const STATE_COLUMNS = [
  'alive', 'x', 'y', 'velX', 'velY',
  'hookState', 'hookX', 'hookY', 'hookDirX', 'hookDirY', 'hookTick', 'hookedPlayer',
  'jumps', 'jumped', 'jumpedTotal', 'freezeTicks', 'deepFrozen', 'liveFrozen',
  'weapon', 'weaponsOwned', 'reloadTicks', 'abilities', 'teleCheckpoint', 'tuneZone',
  'raceState', 'raceTicks', 'timeCheckpoint', 'timeCheckpointTicks',
] as const;

/** An integer for each tick. While `alive` is 0, the other columns are null. */
export type StateColumns = Record<(typeof STATE_COLUMNS)[number], (number | null)[]>;

export interface Simulation {
  readonly tees: readonly { readonly state: StateColumns }[];
}

function noteLife(state: StateColumns, at: number, game: Game, tee: Tee): void {
  state.alive[at] = 1;
  state.x[at] = toInt(tee.x);
  state.y[at] = toInt(tee.y);
  state.velX[at] = toInt(tee.velX * 256);
  state.velY[at] = toInt(tee.velY * 256);
  state.hookState[at] = tee.hookState;
  state.hookX[at] = toInt(tee.hookX);
  state.hookY[at] = toInt(tee.hookY);
  state.hookDirX[at] = toInt(tee.hookDirX * 256);
  state.hookDirY[at] = toInt(tee.hookDirY * 256);
  state.hookTick[at] = tee.hookTicks;
  state.hookedPlayer[at] = tee.hookedId;
  state.jumps[at] = tee.jumps;
  state.jumped[at] = tee.jumped;
  state.jumpedTotal[at] = tee.airJumpsMade;
  state.freezeTicks[at] = tee.freezeTicks;
  state.deepFrozen[at] = tee.deepFrozen ? 1 : 0;
  state.liveFrozen[at] = tee.liveFrozen ? 1 : 0;
  state.weapon[at] = tee.weapon;
  state.weaponsOwned[at] = tee.weaponsOwned;
  state.reloadTicks[at] = tee.reloadTicks;
  state.abilities[at] = tee.abilities;
  state.teleCheckpoint[at] = tee.teleCheckpoint;
  state.tuneZone[at] = tee.tuneZone;
  state.raceState[at] = tee.raceState;
  state.raceTicks[at] = raceTicksOf(game, tee);
  state.timeCheckpoint[at] = tee.timeCheckpoint;
  state.timeCheckpointTicks[at] = tee.timeCheckpointTicks;
}

/** Plays a run by DDNet's rules, and gives each tee's state after each tick. Throws for a malformed run. */
export function simulate(map: MapContent, run: Run): Simulation {
  const checked = checkRun(run);
  const dead = (column: string): (number | null)[] =>
    Array<number | null>(checked.ticks).fill(column === 'alive' ? 0 : null);
  const tees = checked.tees.map(() => ({
    state: Object.fromEntries(STATE_COLUMNS.map((column) => [column, dead(column)])) as StateColumns,
  }));
  playRun(levelOf(map), checked, {
    afterTick(game) {
      for (const tee of game.living) noteLife(tees[tee.id].state, game.now - 1, game, tee);
    },
  });
  return { tees };
}
