import { Weapon, type Run } from '../physics/index.ts';
import type { Agenda } from './archive.ts';
import { Driver, type Budget } from './driver.ts';
import { Guide } from './guide.ts';
import { ON_A_WHIM } from './pilot.ts';
import { climbingCost, flyingCost } from './stepCosts.ts';
import type { Survey } from './survey.ts';
import { openingAt, type Task } from './task.ts';

/** One opening to search from. Its guides are one that knows of gravity, one that does not, and perhaps one to the buttons. */
export interface Campaign {
  readonly driver: Driver;
  readonly guides: readonly Guide[];
}

const SEEDS_FOR_EXITS = [1, 2, 3, 4, 5, 6];
/** Where the tiles show no way, all places rank alike and only their tries count. */
const NO_WAY = 1e6;
const LACKING_THE_GRENADE = 1e4;

/**
 * Mostly one: the task's own opening, in which each teleporter takes its first exit. Only where the tiles show no way
 * from there are other exits and other spawns tried too, since a server may pick those.
 */
export function campaignsOf(task: Task, survey: Survey, budget: Budget): Campaign[] {
  const { level, opening } = task;
  const flying = flyingCost(level, survey.ground);
  const costs = [climbingCost(level, survey.ground, flying), flying];
  const toButtons: Task = { ...task, goalCells: new Set(survey.buttons), startLine: [] };
  const guidesFor = (anyExit: boolean): Guide[] => [
    ...costs.map((cost) => new Guide(task, survey, cost, anyExit)),
    ...(survey.buttons.length > 0 ? [new Guide(toButtons, survey, flying, anyExit)] : []),
  ];
  const from = (run: Run, guides: readonly Guide[]): Campaign => ({
    driver: new Driver(task, run, budget),
    guides,
  });
  const hasWay = ({ driver, guides }: Campaign): boolean => Number.isFinite(guides[0].distanceOf(driver.tee));
  const own = from(opening, guidesFor(opening.seed !== undefined));
  if (hasWay(own) || opening.ticks > 0 || task.goal === 'everywhere') return [own];
  if (task.isFromSpawn)
    for (const { x, y } of level.spawns) {
      const other = from(openingAt([x, y]), own.guides);
      if (hasWay(other) && !task.avoided?.[level.terrain.cell(x, y)]) return [own, other];
    }
  const guides = guidesFor(true);
  return [own, ...SEEDS_FOR_EXITS.map((seed) => from({ ...opening, seed }, guides)).filter(hasWay)];
}

/** Any guide may be misled, so tries are shared between them all and the least tried place. */
export function agendasOf({ driver, guides }: Campaign): Agenda[] {
  const { tee, task } = driver;
  const distance = (guide: number): number => Math.min(guides[guide].distanceOf(tee), NO_WAY);
  const explores = task.goal === 'everywhere';
  return [
    {
      rankOf: () => distance(0) + (tee.owns(Weapon.grenade) ? 0 : LACKING_THE_GRENADE),
      costOfTry: 0.5,
      share: explores ? 25 : 45,
      guide: 0,
      backsUp: true,
    },
    { rankOf: () => distance(1), costOfTry: 1, share: explores ? 10 : 20, guide: 1, backsUp: true },
    ...(guides.length > 2 ? [{ rankOf: () => distance(2), costOfTry: 2, share: 20, guide: 2 }] : []),
    { rankOf: () => 0, costOfTry: 1, share: explores ? 40 : 20, guide: ON_A_WHIM },
    { rankOf: () => 0, costOfTry: 1, share: 15, guide: 0 },
  ];
}
