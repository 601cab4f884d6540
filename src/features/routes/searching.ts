import { notify } from '../../editor/shell/notices.ts';
import { onGameTilesMoved } from '../../editor/tabs/gameMoves.ts';
import { findTab, tabStore, type MapTab } from '../../editor/tabs/tabs.ts';
import { physicsGrid, type MapDocument } from '../../model/document.ts';
import { sameValue } from '../../model/equality.ts';
import { PHYSICS_KINDS } from '../../model/records.ts';
import { sameGrid } from '../../model/tileGrid.ts';
import { tileOfWorld } from '../../model/view.ts';
import { toInt } from '../../physics/arithmetic.ts';
import { levelOf, playRun } from '../../physics/index.ts';
import type { Skip } from '../../replay/routeFacts.ts';
import type { RouteQuestion } from '../../route/index.ts';
import { Crew } from './crew.ts';
import { movedInquiry } from './movedInquiry.ts';
import { presentRoute } from './routeRun.ts';
import { isWorking, searchStore, type Findings, type Inquiry, type Search } from './routeState.ts';

export const FIRST_SEARCH_MS = 30_000;
/** Edits come in bursts, and each restart sends the map to every worker. */
const RESTART_PAUSE_MS = 400;

/** There is one for the page, so that the cap on memory holds. Without `tabId` no panel shows it. */
let running: { readonly crew: Crew; readonly tabId?: string } | null = null;
let searchCount = 0;
/** By the id of a map that has a search: what ends the watch on its edits. */
const watches = new Map<string, () => void>();

const searchIn = (tab: MapTab): Search | null => searchStore.stateIn(tab).search;
const crewOf = (tab: MapTab): Crew | undefined => (running?.tabId === tab.id ? running.crew : undefined);

/** By content, so that undo gives back an answer that may have taken minutes. */
const samePhysics = (a: MapDocument, b: MapDocument): boolean =>
  sameValue(a.header.settings, b.header.settings) &&
  PHYSICS_KINDS.every((kind) => {
    const [before, now] = [physicsGrid(a, kind), physicsGrid(b, kind)];
    return before === now || (before && now && sameGrid(before, now));
  });

function change(tab: MapTab, fields: Partial<Search>): void {
  searchStore.setStateIn(tab, ({ search }) => ({ search: search && { ...search, ...fields } }));
}

/** A paused game goes on from its inputs if those still lead to it, and otherwise only its place is known. */
function questionOf(map: MapDocument, { game, ...question }: Inquiry): RouteQuestion {
  if (!game) return question;
  const { teeId } = game;
  const { format, ticks, seed, tees, end } = game.run;
  const [run, place] = [{ format, ticks, seed, tees }, end[teeId]];
  if (place.x === null) throw new Error('The tee is dead, so there is no place to search from.');
  const replayed = playRun(levelOf(map), run).tees;
  const isSame = end.every(({ x, y }, id) =>
    replayed[id].alive ? toInt(replayed[id].x) === x && toInt(replayed[id].y) === y : x === null,
  );
  return { ...question, ...(isSame ? { after: { run, teeId } } : { from: tileOfWorld(place) }) };
}

function watchEdits(tab: MapTab): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const restart = (): void => {
    const [now, search] = [findTab(tab.id), searchIn(tab)];
    if (now && !now.gesture && search?.isStale && isWorking(search.findings)) askAgain(now);
  };
  const stopTabs = tabStore.subscribe(() => {
    const [now, search] = [findTab(tab.id), searchIn(tab)];
    if (!now || !search) return closeSearch(tab);
    const isStale = !samePhysics(search.map, now.map);
    if (isStale !== search.isStale) change(tab, { isStale, hasMoved: false });
    clearTimeout(timer);
    if (isStale) timer = setTimeout(restart, RESTART_PAUSE_MS);
  });
  const stopMoves = onGameTilesMoved((moved, move, isUndone) => {
    const search = moved.id === tab.id && searchIn(tab);
    if (search) change(tab, { inquiry: movedInquiry(search.inquiry, move, isUndone), hasMoved: true });
  });
  return () => {
    stopTabs();
    stopMoves();
    clearTimeout(timer);
  };
}

function follow(tab: MapTab, findings: Findings): void {
  const before = searchIn(tab);
  if (!before) return;
  change(tab, { findings });
  if (!before.isStale) presentRoute(tab, { ...before, findings }, before.findings);
}

export function startSearch(tab: MapTab, inquiry: Inquiry): void {
  const { map } = tab;
  const question = questionOf(map, inquiry);
  closeSearch(tab);
  running?.crew.end();
  const effort = { limitMs: FIRST_SEARCH_MS, seedBase: searchCount++ };
  const crew = new Crew(map, question, effort, (findings) => follow(tab, findings));
  running = { crew, tabId: tab.id };
  const { shade, findings } = crew;
  searchStore.setStateIn(tab, { search: { inquiry, question, map, shade, findings, isStale: false } });
  watches.set(tab.id, watchEdits(tab));
}

/** Whether any map's panel has workers that are busy. */
export const isPanelSearching = (): boolean =>
  running?.tabId !== undefined && isWorking(running.crew.findings);

/** A search for the finish that no panel shows. It takes the place of the workers that there are. */
export function searchUnseen(map: MapDocument, limitMs: number, signal: AbortSignal): Promise<Findings> {
  signal.throwIfAborted();
  running?.crew.end();
  return new Promise((resolve) => {
    const crew: Crew = new Crew(map, {}, { limitMs }, (findings) => {
      if (isWorking(findings) && !findings.route) return;
      resolve(findings);
      crew.end();
    });
    running = { crew };
    signal.addEventListener('abort', () => crew.end());
  });
}

const keyOf = ({ avoid = [], missing, from, to }: Inquiry): string =>
  JSON.stringify([avoid, missing, from, to], ['x', 'y', 'width', 'height', 'kind', 'number']);

/** After a kept skip has stopped working. Where that would end another search or hide its answer, it is only offered. */
export function lookForAnother(tabId: string, skip: Skip): void {
  const tab = findTab(tabId);
  if (!tab) return;
  const [open, run] = [searchIn(tab), (): void => startSearch(findTab(tabId) ?? tab, skip)];
  const isBusyElsewhere =
    running !== null && running.tabId !== tabId && running.crew.findings.phase !== 'done';
  if (!isBusyElsewhere && (!open || keyOf(open.inquiry) === keyOf(skip))) return run();
  notify('info', 'A kept skip no longer works. Other inputs may still get past.', {
    tabId,
    key: `closed skip ${keyOf(skip)}`,
    // Its places are those of the map as it is now.
    applies: () => samePhysics(tab.map, (findTab(tabId) ?? tab).map),
    action: { label: 'Look for another', run },
  });
}

export function askAgain(tab: MapTab): void {
  const search = searchIn(tab);
  if (search) startSearch(tab, search.inquiry);
}

export function stopSearch(tab: MapTab): void {
  crewOf(tab)?.stop();
}

/** Doubles the time spent. */
export function searchLonger(tab: MapTab): void {
  const crew = crewOf(tab);
  crew?.goOn(Math.max(crew.findings.spentMs, FIRST_SEARCH_MS));
}

export function closeSearch(tab: MapTab): void {
  watches.get(tab.id)?.();
  watches.delete(tab.id);
  searchStore.setStateIn(tab, { search: null });
  const crew = crewOf(tab);
  crew?.end();
  if (crew) running = null;
}
