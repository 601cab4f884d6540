import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { spliceMap } from '../../edit/layers/wholeMap.ts';
import { setTile } from '../../edit/tileAccess.ts';
import { runCommand } from '../../editor/commands/registry.ts';
import { noticeStore } from '../../editor/shell/notices.ts';
import { applyEdit, undo } from '../../editor/tabs/editing.ts';
import { removeTab, requireTab, updateTab } from '../../editor/tabs/tabs.ts';
import { simulate } from '../../index.ts';
import { TileId } from '../../model/catalogue.ts';
import { rectRegion } from '../../model/region.ts';
import { levelOf } from '../../physics/index.ts';
import { checkRouteFacts, routeFactsOf } from '../../replay/routeFacts.ts';
import { drag, startEditor } from '../../testing/editorDriver.ts';
import { shortRaceMap, walkingRun } from '../../testing/shortRace.ts';
import { beginningOf } from '../play/beginning.ts';
import { Take } from '../play/take.ts';
import { recordingOfRun } from '../runs/runRecording.ts';
import { keptRuns, runStore } from '../runs/runState.ts';
import { checkFinish } from './canBeFinished.ts';
import { checkpointsOf } from './checkpoints.ts';
import { mergeCoverage, workerCount } from './crew.ts';
import { keepRoute } from './routeRun.ts';
import { routeServices, searchStore } from './routeState.ts';
import { Searcher } from './searcher.ts';
import { closeSearch, lookForAnother, searchLonger, startSearch, stopSearch } from './searching.ts';
import { notesOf, verdictOf } from './wording.ts';

let workers = [];

routeServices.provide({
  cores: 3,
  focusMap: vi.fn(),
  startSearcher(hear) {
    const worker = { orders: [], isEnded: false };
    const searcher = new Searcher((report) => queueMicrotask(() => hear(structuredClone(report))));
    workers.push(worker);
    return {
      send(order) {
        worker.orders.push(order);
        searcher.obey(structuredClone(order));
      },
      end() {
        worker.isEnded = true;
        searcher.obey('halt');
      },
    };
  },
});

const search = () => searchStore.getState().search;
const verdict = () => verdictOf(search().question, search().findings);
const until = (holds) => vi.waitUntil(holds, { timeout: 30_000, interval: 5 });
const reaches = (phase) => until(() => search()?.findings.phase === phase);
const liveCount = () => workers.filter(({ isEnded }) => !isEnded).length;
const paint = (x, y, id) => applyEdit('Paint', (edit) => setTile(edit, 'game', x, y, { id }));
const buildWall = (x) =>
  applyEdit('Wall', (edit) => {
    for (let y = 0; y < 50; y++) setTile(edit, 'game', x, y, { id: TileId.unhookable });
  });
/** A ring of walls round the finish's tiles. */
const sealFinish = () =>
  applyEdit('Seal', (edit) => {
    for (let y = 0; y <= 12; y++)
      for (let x = 22; x <= 26; x++) if (x !== 24 || y < 2 || y > 10) setTile(edit, 'game', x, y, { id: 1 });
  });

beforeEach(() => {
  workers = [];
  startEditor(shortRaceMap());
});
afterEach(() => {
  if (search()) closeSearch(requireTab());
});

test('a route is listed as a run that finishes, and the map and its history stay as they were', async () => {
  const { map, history } = requireTab();
  await runCommand('routes.finish');
  expect(workers.map(({ orders }) => orders[0].memoryMb)).toEqual([250, 250]);
  expect(new Set(workers.map(({ orders }) => orders[0].seed)).size).toBe(2);
  await reaches('done');
  const { loose } = runStore.getState();
  expect(simulate(map, loose.run).tees[0].state.raceState.at(-1)).toBe(3);
  expect(loose.tightMoments).toBeInstanceOf(Array);
  expect(liveCount()).toBe(0);
  expect(requireTab().map).toBe(map);
  expect(requireTab().history).toBe(history);
  paint(40, 5, TileId.freeze);
  expect(search().isStale).toBe(true);
  undo();
  expect(search().isStale).toBe(false);
  await runCommand('routes.again');
  await reaches('done');
  expect(search().isStale).toBe(false);
});

test('a skip between two clicks avoids the selection, and is kept with its question', async () => {
  const area = { x: 12, y: 9, width: 2, height: 2 };
  updateTab({ selectedTiles: rectRegion(area) });
  await runCommand('routes.skipBetween');
  drag([[8, 10]]);
  drag([[18, 10]]);
  await reaches('done');
  keepRoute(requireTab(), search(), search().findings.route);
  expect(keptRuns.get()).toMatchObject([
    { skip: { avoid: [area], from: { x: 8, y: 10 }, to: { x: 18, y: 10 } } },
  ]);
});

test('the same workers go on after Stop, an edit replaces them, and closing the map ends them', async () => {
  startSearch(requireTab(), { from: { x: 8, y: 10 }, to: 'everywhere' });
  await until(() => search().shade.count > 0);
  stopSearch(requireTab());
  await reaches('stopped');
  const { ticksSearched } = search().findings;
  searchLonger(requireTab());
  await until(() => search().findings.ticksSearched > ticksSearched);
  expect(workers).toHaveLength(2);
  applyEdit('Insert', (edit) => spliceMap(edit, 'x', 2, 3));
  await until(() => workers.length === 4);
  expect(search().question.from).toEqual({ x: 11, y: 10 });
  expect(liveCount()).toBe(2);
  removeTab(requireTab().id);
  expect(liveCount()).toBe(0);
});

test('a paused game goes on from its inputs, or from its place once an edit has changed its past', async () => {
  const inquiry = {
    game: { run: Take.of(levelOf(requireTab().map), walkingRun(), 40).toRun(), teeId: 0 },
    to: { x: 30, y: 10 },
  };
  startSearch(requireTab(), inquiry);
  expect(search().question.after.run.ticks).toBe(40);
  expect(notesOf(search())).toEqual([]);
  buildWall(5);
  startSearch(requireTab(), inquiry);
  expect(search().question.from.x).toBeGreaterThan(5);
  expect(notesOf(search()).join()).toContain('starts at rest');
});

test('a route of the dummy is watched and taken over as the dummy, from where the game was paused', async () => {
  const { map } = requireTab();
  const take = Take.of(levelOf(map), walkingRun(), 20);
  take.join([12 * 32, 10 * 32]);
  startSearch(requireTab(), { game: { run: take.toRun(), teeId: 1 }, to: { x: 18, y: 10 } });
  await reaches('done');
  const { loose } = runStore.getState();
  const { run, handover } = loose;
  expect(handover).toEqual({ tick: 20, teeId: 1 });
  const controls = { signal: new AbortController().signal, onProgress: vi.fn() };
  expect((await recordingOfRun(map, loose, controls)).opening).toEqual(handover);
  expect([19, 20].map((tick) => beginningOf(map, { kind: 'run', run, tick, teeId: 1 }).teeId)).toEqual([
    0, 1,
  ]);
  expect(checkRouteFacts(routeFactsOf(loose), run).handover).toEqual(handover);
  expect(() => checkRouteFacts({ handover: { tick: 19, teeId: 1 } }, run)).toThrow('has joined');
});

test('the search after a closed skip replaces only its own question, and is otherwise offered', () => {
  const [{ id }, skip] = [requireTab(), { avoid: [{ x: 12, y: 9, width: 2, height: 2 }] }];
  startSearch(requireTab(), { to: 'everywhere' });
  lookForAnother(id, skip);
  expect([search().inquiry.to, workers.length]).toEqual(['everywhere', 2]);
  noticeStore.getState().notices.at(-1).action.run();
  expect([search().inquiry, workers.length]).toEqual([skip, 4]);
  lookForAnother(id, structuredClone(skip));
  expect([workers.length, liveCount()]).toEqual([6, 2]);
});

test('the checklist waits for the panel’s search, and never holds memory beside it', async () => {
  startSearch(requireTab(), { to: 'everywhere' });
  const checked = checkFinish(requireTab(), new AbortController().signal);
  await until(() => search().shade.count > 0);
  expect(workers).toHaveLength(2);
  stopSearch(requireTab());
  expect((await checked).state).toBe('passed');
  expect([workers.length, liveCount(), search().findings.phase]).toEqual([4, 0, 'done']);
});

test('what a search found is marked as misplaced by a resize, and not by painting', async () => {
  startSearch(requireTab(), { to: 'everywhere' });
  const isMisplaced = () => search().isStale && search().hasMoved;
  applyEdit('Insert', (edit) => spliceMap(edit, 'x', 2, 3));
  expect(isMisplaced()).toBe(true);
  undo();
  expect(isMisplaced()).toBe(false);
  paint(40, 5, TileId.freeze);
  expect([search().isStale, isMisplaced()]).toEqual([true, false]);
});

test.each([
  [{ from: { x: 8, y: 11 }, to: { x: 9, y: 10 } }, 'The start at 8,11 is inside a wall.'],
  [{ to: { x: -4, y: 10 } }, 'is off the map'],
  [{ avoid: [{ x: 2, y: 9, width: 3, height: 2 }] }, 'covers the spawn'],
])('a question that does not fit names the cause: %j', async (inquiry, message) => {
  startSearch(requireTab(), inquiry);
  await reaches('done');
  expect(verdict()).toContain(message);
  expect(liveCount()).toBe(0);
});

test('the checklist passes a route, and fails only what walls prove', async () => {
  const check = () => checkFinish(requireTab(), new AbortController().signal);
  expect((await check()).state).toBe('passed');
  sealFinish();
  expect(await check()).toMatchObject({
    state: 'failed',
    note: expect.stringContaining('cannot be reached'),
  });
  paint(3, 10, 0);
  expect(await check()).toMatchObject({ state: 'judge', note: expect.stringContaining('no spawn') });
  expect(liveCount()).toBe(0);
});

test('workers take all cores but one, as far as the memory goes round', () => {
  expect([workerCount(1, 2500), workerCount(16, 2500), workerCount(16, 1e6), workerCount(16, 1e7)]).toEqual([
    1, 15, 4, 1,
  ]);
});

test('a thing is untouched only if every worker missed it', () => {
  const [a, b] = [1, 2].map((x) => ({ kind: 'pickup', id: 197, number: 0, tile: { x, y: 0 } }));
  const [way, sameWay, otherWay] = [0, 2, 30].map((x) => ({ x, y: 0 }));
  expect(
    mergeCoverage([
      { waysOut: [way], untouched: [a, b] },
      { waysOut: [sameWay, otherWay], untouched: [b] },
    ]),
  ).toEqual({ waysOut: [way, otherWay], untouched: [b] });
});

test('checkpoints are numbered as the editor shows them', () => {
  paint(10, 10, TileId.firstTimeCheckpoint + 2);
  expect(checkpointsOf(requireTab().map)).toEqual([{ kind: 'time', number: 3 }]);
});
