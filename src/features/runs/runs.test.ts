import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { resizeMap, spliceMap } from '../../edit/layers/wholeMap.ts';
import { setTile } from '../../edit/tileAccess.ts';
import { runCommand } from '../../editor/commands/registry.ts';
import { applyEdit, redo, undo } from '../../editor/tabs/editing.ts';
import { requireTab } from '../../editor/tabs/tabs.ts';
import { cameraStore } from '../../editor/view/camera.ts';
import { clockStore } from '../../editor/view/clock.ts';
import { advanceWorld, worldStore } from '../../editor/view/worldSource.ts';
import { simulate } from '../../index.ts';
import { TileId } from '../../model/catalogue.ts';
import { checkRun } from '../../physics/run.ts';
import { pathOfRun } from '../../replay/runPath.ts';
import { packMap, unpackMap } from '../../review/checks/request.ts';
import { startEditor } from '../../testing/editorDriver.ts';
import { manualFrames } from '../../testing/frames.ts';
import { shortRaceMap, walkingRun } from '../../testing/shortRace.ts';
import { gameSoundServices } from '../gameSounds/gameSoundState.ts';
import { lastRun } from '../play/lastRun.ts';
import { deviceServices } from '../play/playState.ts';
import { outsideStore } from '../problems/outsideRules.ts';
import { seekTo } from '../replay/playback.ts';
import { keepRun, showRun } from './keeping.ts';
import { raceRun } from './racing.ts';
import { keptRunsArrive } from './runProblems.ts';
import { LOOSE_ID, changeRun, keptRuns, runServices, runStore } from './runState.ts';
import { PHYSICS_INPUTS } from './simulateAgain.ts';
import { watchRun } from './watching.ts';
import { watchRuns } from './watchRuns.ts';

const { runFrame } = manualFrames();
let simulated = 0;
let stop: () => void;

runServices.provide({
  async pathsOf(map, runs) {
    simulated += runs.length;
    return runs.map((run) => pathOfRun(unpackMap(packMap(map, new Set(PHYSICS_INPUTS))), run));
  },
});

const settle = () => vi.advanceTimersByTimeAsync(500);
const findings = () => outsideStore.getState().answers.flatMap((answer) => answer.findings);
const paint = (x, y, id) => applyEdit('Paint', (edit) => setTile(edit, 'game', x, y, { id }));
const splice = (axis, at, count) => applyEdit('Splice', (edit) => spliceMap(edit, axis, at, count));

async function keep(ticks?: number) {
  const { id } = keepRun(requireTab(), checkRun(walkingRun(ticks)), 'Walk');
  await settle();
  return id;
}

async function shownTee() {
  runFrame();
  await settle();
  runFrame();
  return worldStore.getState().world.characters[0];
}

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true });
  startEditor(shortRaceMap());
  simulated = 0;
  stop = watchRuns();
});

afterEach(() => {
  stop();
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test('the path has the hook, the jump and the finish, and is redrawn after edits of the physics only', async () => {
  const kinds = () => runStore.getState().outcomes[LOOSE_ID].path.marks.map(({ kind }) => kind);
  showRun(requireTab(), checkRun(walkingRun()), 'Last run');
  await settle();
  expect(kinds()).toEqual(['hook', 'jump', 'finish']);
  applyEdit('Author', (edit) => edit.updateHeader({ info: { ...edit.map.header.info, author: 'me' } }));
  await settle();
  expect(simulated).toBe(1);
  paint(12, 10, TileId.freeze);
  await settle();
  expect(kinds()).toEqual(['hook', 'freeze']);
  expect(findings()).toEqual([]);
});

test('an edit that stops a kept run is a problem, which leads to its tick, until it is undone', async () => {
  await keep();
  paint(12, 10, TileId.freeze);
  await settle();
  const tick = simulate(requireTab().map, walkingRun()).tees[0].state.freezeTicks.findIndex(Boolean) + 1;
  const message = `"Walk" no longer arrives: it ends frozen. It departs on tick ${tick}.`;
  expect(findings()).toMatchObject([{ message, x: 12, y: 10 }]);
  await findings()[0].goTo();
  expect(await shownTee()).toMatchObject({ frozen: true });
  expect([worldStore.getState().tick, clockStore.getState().playing]).toEqual([tick, false]);
  expect(Math.floor(cameraStore.getState().camera.centerX / 32)).toBe(12);
  undo();
  await shownTee();
  expect(await shownTee()).toMatchObject({ frozen: false });
  expect([worldStore.getState().tick, findings()]).toEqual([tick, []]);
});

test('a run without a finish must end where it did, unless its new course is accepted', async () => {
  const id = await keep(55);
  paint(12, 10, TileId.hookable);
  await settle();
  expect(findings()[0].message).toMatch(/it ends \d+ tiles away/);
  changeRun(requireTab(), id, { course: undefined });
  await settle();
  expect(findings()).toEqual([]);
});

test('a kept run follows inserted and deleted lines, through undo and redo', async () => {
  const id = await keep();
  const start = () => keptRuns.get()[0].run.tees[0].start;
  splice('y', 1, 3);
  splice('x', 1, 2);
  await settle();
  expect(start()).toEqual([112 + 64, 336 + 96]);
  expect(runStore.getState().outcomes[id].verdict).toEqual({ failure: null, departure: null });
  splice('x', 4, -3);
  undo();
  undo();
  expect(start()).toEqual([112, 336 + 96]);
  redo();
  expect(start()).toEqual([112 + 64, 336 + 96]);
});

test('a run does not depart because the game rounds differently where its tiles were moved to', async () => {
  const addedTiles = 10;
  const run = walkingRun();
  // Steering in the air ends every other tick halfway between two units.
  run.tees[0].start = [112, 200];
  const { id } = keepRun(requireTab(), checkRun(run));
  await settle();
  const thirdX = () => runStore.getState().outcomes[id].path.course[0].x[2];
  const before = thirdX();
  applyEdit('Resize', (edit) => resizeMap(edit, { width: 50 + addedTiles, height: 50 }, { x: 1, y: 0 }));
  await settle();
  expect(Math.abs(thirdX() - before - addedTiles * 32)).toBe(1);
  expect(runStore.getState().outcomes[id].verdict).toEqual({ failure: null, departure: null });
  for (let y = 2; y <= 10; y++) paint(addedTiles + 20, y, TileId.freeze);
  await settle();
  expect(runStore.getState().outcomes[id].verdict.departure.tick).toBeGreaterThan(3);
});

test('a run from the spawn does not depart on a map that was resized without it, but does from another spawn', async () => {
  const run = checkRun({ ...walkingRun(), tees: [{ ...walkingRun().tees[0], start: 'spawn' }] });
  const { course } = pathOfRun(requireTab().map, run);
  applyEdit('Resize', (edit) => resizeMap(edit, { width: 60, height: 50 }, { x: 1, y: 0 }));
  const { id } = keepRun(requireTab(), run, 'From a file', course);
  await settle();
  expect(runStore.getState().outcomes[id].verdict).toEqual({ failure: null, departure: null });
  paint(13, 10, 0);
  paint(14, 10, 192);
  await settle();
  expect(runStore.getState().outcomes[id].verdict).toMatchObject({ failure: null, departure: { tick: 1 } });
});

test('a run that was kept in new lines still arrives when they are undone and redone', async () => {
  splice('x', 6, 4);
  const id = await keep(20);
  const { course } = keptRuns.get()[0];
  expect(course[0].x.at(-1) / 32).toBeGreaterThan(6);
  undo();
  redo();
  await settle();
  expect(keptRuns.get()[0].course).toEqual(course);
  expect(runStore.getState().outcomes[id].verdict).toEqual({ failure: null, departure: null });
});

test('a watched run is where the simulation has it, after seeks in both directions', async () => {
  const run = checkRun(walkingRun(600));
  const { x, y } = simulate(requireTab().map, run).tees[0].state;
  await watchRun(requireTab(), { id: 'any', name: 'Walk', run }, 0);
  for (const tick of [600, 70, 250, 251, 1]) {
    seekTo(tick, true);
    expect(await shownTee()).toMatchObject({ x: x[tick - 1], y: y[tick - 1] });
  }
});

test('a raced run is a ghost beside the player, and what was played is the last run', async () => {
  let nowMs = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => nowMs);
  deviceServices.provide({ attach: () => () => {} });
  gameSoundServices.provide({ prepare() {}, play() {} });
  await keep();
  await raceRun(requireTab(), keptRuns.get()[0]);
  for (; nowMs <= 1000; nowMs += 20) advanceWorld();
  const { tick, characters } = worldStore.getState().world;
  const { x } = simulate(requireTab().map, walkingRun()).tees[0].state;
  expect(tick).toBeGreaterThan(40);
  expect(characters).toMatchObject([{ x: 112 }, { x: x[tick - 1], isGhost: true }]);
  await runCommand('play.stop');
  await settle();
  const [{ x: pathX }] = runStore.getState().outcomes[LOOSE_ID].path.course;
  expect([pathX.length, pathX.at(-1)]).toEqual([lastRun().ticks, 112]);
});

test('the release checklist fails a kept run that the last edit broke', async () => {
  const check = () => keptRunsArrive.check(requireTab(), new AbortController().signal);
  expect(await check()).toMatchObject({ state: 'judge' });
  await keep();
  expect(await check()).toMatchObject({ state: 'passed', findings: [] });
  paint(12, 10, TileId.freeze);
  expect(await check()).toMatchObject({ state: 'failed', findings: [{ rule: 'kept-run' }] });
});
