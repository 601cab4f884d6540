import { Weapon, type Run } from '../physics/index.ts';
import type { Agenda } from './archive.ts';
import { Driver, type Budget } from './driver.ts';
import { Guide } from './guide.ts';
import { climbingCost, flyingCost } from './stepCosts.ts';
import type { Survey } from './survey.ts';
import { openingAt, type Task } from './task.ts';

/** One opening to search from, with the guides that fit it. The first guide knows of gravity, and the second does not. */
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
  const guidesFor = (anyExit: boolean): Guide[] =>
    costs.map((cost) => new Guide(task, survey, cost, anyExit));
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

/** Either guide may be misled, and neither knows of buttons. So tries are shared between both and the least tried place. */
export function agendasOf({ driver, guides }: Campaign): Agenda[] {
  const { tee, task } = driver;
  const distance = (guide: number): number => Math.min(guides[guide].distanceOf(tee), NO_WAY);
  const explores = task.goal === 'everywhere';
  return [
    {
      rankOf: () => distance(0) + (tee.owns(Weapon.grenade) ? 0 : LACKING_THE_GRENADE),
      costOfTry: 1,
      share: explores ? 20 : 100 - 25 - 30,
      guide: 0,
    },
    { rankOf: () => distance(1), costOfTry: 1, share: explores ? 10 : 25, guide: 1 },
    { rankOf: () => 0, costOfTry: 1, share: explores ? 70 : 30, guide: explores ? 3 : 0 },
  ];
}
