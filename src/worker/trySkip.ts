import type { MapContent } from '../model/document.ts';
import { levelOf, readInput, restingInput, type Run } from '../physics/index.ts';
import { isHeld } from '../physics/input.ts';
import type { Skip } from '../replay/routeFacts.ts';
import { Budget, Driver } from '../route/driver.ts';
import { RouteError } from '../route/question.ts';
import { taskOf } from '../route/task.ts';

/** A search's run ends on the tick on which it arrives, and mere rounding after a resize can put that off. */
const GRACE_TICKS = 10;

function failureOf(driver: Driver, run: Run, { avoid, missing, to }: Skip): string | null {
  const input = restingInput();
  for (let tick = 0; tick < run.ticks + GRACE_TICKS; tick++) {
    if (tick < run.ticks) readInput(run.tees[0].input, tick, input);
    const outcome = driver.step({ ...input, fire: Number(isHeld(input.fire)) });
    if (outcome === 'arrived') return null;
    if (outcome === 'going') continue;
    if (!driver.tee.alive) return 'it dies';
    return `it enters ${[avoid.length > 0 && 'the area', missing && 'the checkpoint'].filter(Boolean).join(' or ')}`;
  }
  if (driver.tee.freezeTicks > 0) return 'it ends frozen';
  return to ? 'it does not arrive' : 'it does not finish';
}

/** Why a skip's inputs do not work on this map, or null if they do. The search's own judge decides, so both agree. */
export function trySkip(map: MapContent, run: Run, skip: Skip): string | null {
  const { avoid, missing, to } = skip;
  const opening = { ...run, ticks: 0 };
  try {
    const task = taskOf(levelOf(map), { avoid, missing, to, after: { run: opening, teeId: 0 } });
    return failureOf(new Driver(task, opening, new Budget(Infinity)), run, skip);
  } catch (error) {
    if (!(error instanceof RouteError)) throw error;
    return error.message[0].toLowerCase() + error.message.slice(1).replace(/\.$/, '');
  }
}
