import type { MapTab } from '../../editor/tabs/tabs.ts';
import type { Handover } from '../../replay/routeFacts.ts';
import type { Route } from '../../route/index.ts';
import { playFrom } from '../play/lastRun.ts';
import { keepLooseRun, showRun } from '../runs/keeping.ts';
import { LOOSE_ID, changeRuns, keptRuns, runStore, runsIn, type NamedRun } from '../runs/runState.ts';
import { showDrawer } from '../../editor/shell/panels.ts';
import { watchRun, watchedRun } from '../runs/watching.ts';
import type { Attempt } from './protocol.ts';
import { isSkip, type Findings, type Search } from './routeState.ts';
import { describeTile } from './wording.ts';

function nameOf({ question }: Search): string {
  const { missing, to } = question;
  if (missing) return `Misses ${missing.kind} checkpoint ${missing.number}`;
  if (isSkip(question)) return 'Skip';
  return typeof to === 'object' ? `Route to ${describeTile(to)}` : 'Route to the finish';
}

const handoverOf = ({ question: { after } }: Search): Handover | undefined =>
  after && { tick: after.run.ticks, teeId: after.teeId ?? 0 };

/** The route among the map's runs. It is listed again if another run has taken its place. */
function listed(tab: MapTab, search: Search, { run, tightMoments, dependsOnExit }: Route): NamedRun {
  const known = runsIn(tab).find((named) => named.run === run);
  if (known) return known;
  const { avoid = [], missing, from, to } = search.question;
  const skip = isSkip(search.question)
    ? { avoid, missing, from, to: to === 'everywhere' ? undefined : to }
    : undefined;
  const name = nameOf(search);
  const facts = { skip, tightMoments, dependsOnExit, handover: handoverOf(search) };
  showRun(tab, run, name, facts);
  return { ...facts, id: LOOSE_ID, name, run };
}

/** Lists a route as a run once it is tidy, and adds its tight moments when they follow. */
export function presentRoute(tab: MapTab, search: Search, before: Findings): void {
  const { route, phase } = search.findings;
  if (!route || phase === 'tidying') return;
  if (before.phase !== 'timing') listed(tab, search, route);
  else if (route.tightMoments)
    changeRuns(tab, (named) =>
      named.run === route.run ? { ...named, tightMoments: route.tightMoments } : named,
    );
}

export const isKept = ({ run }: Route): boolean =>
  keptRuns.get()?.some((named) => named.run === run) ?? false;

export function keepRoute(tab: MapTab, search: Search, route: Route): void {
  if (isKept(route)) return showDrawer('runs');
  listed(tab, search, route);
  keepLooseRun(tab);
}

/** Whether the path on the map is the route's, since playing puts the person's own run there. */
export function isDrawn(tab: MapTab, { run }: Route): boolean {
  const { shownId } = runStore.stateIn(tab);
  return runsIn(tab).some((named) => named.id === shownId && named.run === run);
}

export function drawRoute(tab: MapTab, search: Search, route: Route): NamedRun {
  const named = listed(tab, search, route);
  runStore.setStateIn(tab, { shownId: named.id });
  return named;
}

export function watchRoute(tab: MapTab, search: Search, route: Route, pausedAtTick?: number): Promise<void> {
  return watchRun(tab, drawRoute(tab, search, route), pausedAtTick);
}

export function watchAttempt(tab: MapTab, search: Search, { run }: Attempt): Promise<void> {
  return watchRun(tab, { id: 'attempt', name: 'Furthest attempt', run, handover: handoverOf(search) });
}

export function takeOverRoute(search: Search, { run }: Route): Promise<void> {
  const [watched, handover] = [watchedRun(), handoverOf(search)];
  return playFrom(run, watched?.named.run === run ? watched.tick : (handover?.tick ?? 0), handover?.teeId);
}
