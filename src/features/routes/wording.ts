import { tileInfo } from '../../model/catalogue.ts';
import type { Point } from '../../model/records.ts';
import { counted } from '../../model/words.ts';
import { describeRaceTime } from '../../replay/course.ts';
import type { Route, RouteQuestion, TightMoment, Untouched } from '../../route/index.ts';
import { isSkip, type Findings, type Inquiry, type Search } from './routeState.ts';

export const describeTile = ({ x, y }: Point): string => `${x}, ${y}`;

export function describeSpent(ms: number): string {
  const seconds = Math.round(ms / 1000);
  if (seconds < 1) return 'under 1 s';
  return seconds < 60 ? `${seconds} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}

export function titleOf(inquiry: Inquiry): string {
  const { missing, to } = inquiry;
  if (missing) return `Can ${missing.kind} checkpoint ${missing.number} be missed?`;
  if (isSkip(inquiry)) return 'Can this be skipped?';
  if (to === 'everywhere') return 'Where can a tee get to?';
  return to ? `Can a tee get to ${describeTile(to)}?` : 'Can it be finished?';
}

function describeRoute(inquiry: RouteQuestion, { raceTicks, run }: Route): string {
  const noun = isSkip(inquiry) ? 'skip' : 'route';
  return raceTicks === null
    ? `Yes. This ${noun} gets there in ${describeRaceTime(run.ticks - (inquiry.after?.run.ticks ?? 0))}.`
    : `Yes. This ${noun} finishes in ${describeRaceTime(raceTicks)}.`;
}

/** The answer in a sentence. It holds no running figure, since screen readers read out each change of it. */
export function verdictOf(inquiry: RouteQuestion, findings: Findings): string {
  const { error, walledOff, route, phase, spentMs } = findings;
  if (error) return error;
  if (walledOff)
    return isSkip(inquiry)
      ? `No: walls shut every other way to the ${walledOff}.`
      : `No. The ${walledOff} cannot be reached: walls shut every way there.`;
  if (phase === 'tidying') return 'Found a way. Tidying it…';
  if (route) return describeRoute(inquiry, route);
  if (phase === 'searching') return 'Searching…';
  if (inquiry.to === 'everywhere')
    return `A tee got to the shaded tiles in ${describeSpent(spentMs)} of searching. It may get to more.`;
  return `None found in ${describeSpent(spentMs)}. That does not prove that there is no ${isSkip(inquiry) ? 'skip' : 'route'}.`;
}

export function caveatsOf({ route, furthest, phase }: Findings): string[] {
  return [
    route?.dependsOnExit && 'It depends on which exit a teleporter picks, and a server picks by chance.',
    phase !== 'searching' &&
      furthest?.mayNeedTwo &&
      'It searches with one tee, and the freeze where it got stuck may need two.',
  ].filter((text) => typeof text === 'string');
}

export function notesOf({ inquiry, question, findings }: Search): string[] {
  const lostGame =
    'The map was edited during this game, so the tee starts at rest in its tile, without its weapons.';
  return [...(inquiry.game && !question.after ? [lostGame] : []), ...caveatsOf(findings)];
}

export function describeFurthest({ tile, share }: NonNullable<Findings['furthest']>): string {
  return `${describeTile(tile)}${share === null ? '' : ` (${Math.floor(share * 100)} % of the way)`}`;
}

const KEY_NAMES = { direction: 'Steering', jump: 'Jump', hook: 'Hook', fire: 'Shot' } as const;

export const describeTightMoment = ({ key, failsBy }: TightMoment): string =>
  `${KEY_NAMES[key]} fails ${counted(failsBy, 'tick')} off`;

export function nameOfThing({ kind, id, number }: Untouched): string {
  const layer = ({ pickup: 'game', button: 'switch', teleporter: 'tele' } as const)[kind];
  return `${tileInfo(layer, id)?.name ?? kind}${number > 0 ? ` #${number}` : ''}`;
}
