import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { setTile } from '../../edit/tileAccess.ts';
import { resetAllKeys } from '../../editor/commands/keyBindings.ts';
import { bindKey, commandFor } from '../../editor/commands/keymap.ts';
import { commandOf, runCommand } from '../../editor/commands/registry.ts';
import { emphasisOf } from '../../editor/input/emphasis.ts';
import { shownOverlays } from '../../editor/input/shownOverlays.ts';
import { movePointer, leavePointer } from '../../editor/input/pointer.ts';
import { chooseTool, currentTool } from '../../editor/input/tools.ts';
import { openDialog } from '../../editor/shell/dialogs.ts';
import { noticeStore } from '../../editor/shell/notices.ts';
import { applyEdit } from '../../editor/tabs/editing.ts';
import { addTab, requireTab } from '../../editor/tabs/tabs.ts';
import { cameraStore, setCamera } from '../../editor/view/camera.ts';
import { advanceWorld } from '../../editor/view/worldSource.ts';
import { simulate } from '../../index.ts';
import { drag, pick, sampleAt, startEditor } from '../../testing/editorDriver.ts';
import { HALL, courseOf } from '../../testing/playCourse.ts';
import { gameSoundServices } from '../gameSounds/gameSoundState.ts';
import { gridOverlay } from '../guides/gridOverlay.ts';
import { wiringOverlays } from '../wiring/wiringOverlays.ts';
import { lastRun, lastRunStore, playFrom } from './lastRun.ts';
import { optionStore } from './options.ts';
import { deviceServices, playStore } from './playState.ts';
import { readoutStore } from './readout.ts';

let nowMs = 0;

beforeEach(() => {
  vi.stubGlobal('requestAnimationFrame', () => 0);
  vi.spyOn(performance, 'now').mockImplementation(() => nowMs);
  deviceServices.provide({ attach: () => () => {} });
  gameSoundServices.provide({ prepare() {}, play() {} });
  optionStore.setState(optionStore.getInitialState());
  startEditor(courseOf(HALL));
});
afterEach(() => {
  resetAllKeys();
  vi.restoreAllMocks();
});

function wait(ticks: number, frameMs = 20) {
  advanceWorld();
  for (const endMs = nowMs + ticks * 20; nowMs < endMs; advanceWorld())
    nowMs = Math.min(endMs, nowMs + frameMs);
}

const hold = (name: string) => commandOf(`play.${name}`).hold();
const run = (name: string) => runCommand(`play.${name}`);
const keyed = (key: string, shiftKey = false) =>
  commandFor({ key, code: `Key${key.toUpperCase()}`, shiftKey })?.id;
const messages = () => noticeStore.getState().notices.map(({ message }) => message);

function holdFor(name: string, ticks: number) {
  const release = hold(name);
  wait(ticks);
  release();
}

/** Returns each tee's states. */
function expectReplayable() {
  const played = lastRun();
  const states = simulate(requireTab().map, played).tees.map(({ state }) => state);
  expect(states.map(({ x, y }) => ({ x: x.at(-1), y: y.at(-1) }))).toEqual(played.end);
  return states;
}

test.each([5, 20, 340])('a second has 50 ticks in frames of %d ms', async (frameMs) => {
  await run('fromSpawn');
  wait(50, frameMs);
  expect(lastRun().ticks).toBe(50);
  await run('slower');
  wait(50, frameMs);
  expect(lastRun().ticks).toBe(75);
});

test('a press or a release shorter than a tick counts, on the tick where it happened', async () => {
  await run('fromSpawn');
  const release = hold('hook');
  nowMs += 45;
  for (const name of ['jump', 'left', 'fire']) hold(name)();
  release();
  hold('hook');
  wait(3, 1000);
  expect(lastRun().tees[0].input).toMatchObject({
    jump: [0, 0, 1, 0, 0],
    direction: [0, 0, -1, 0, 0],
    fire: [0, 0, 1, 2, 2],
    hook: [1, 1, 0, 1, 1],
  });
});

test('the game’s keys replace the editor’s only while steering, and can be changed', async () => {
  bindKey(commandOf('play.hook'), 'B');
  const keys = () => [keyed('d'), keyed('d', true), keyed('b'), keyed('e'), keyed('p')];
  const editing = keys();
  await run('fromSpawn');
  expect(keys()).toEqual(['play.right', 'play.right', 'play.hook', undefined, 'play.pause']);
  await run('pause');
  expect(keys()).toEqual([...editing.slice(0, 4), 'play.pause']);
  await run('stop');
  expect(keys()).toEqual(editing);
  expect(editing).toContain('tool.brush');
});

test('stopping gives back the tool and the view, with the map and its history untouched', async () => {
  chooseTool('eraser');
  setCamera({ centerX: 500, centerY: 100, zoom: 2 });
  const [{ camera }, tab] = [cameraStore.getState(), requireTab()];
  await run('fromSpawn');
  holdFor('right', 20);
  drag([[2, 8]]);
  expect(cameraStore.getState().camera.zoom).toBe(1);
  await run('stop');
  expect([cameraStore.getState().camera, currentTool(tab).id]).toEqual([camera, 'eraser']);
  expect(requireTab()).toBe(tab);
  expectReplayable();
});

test('a tee dropped into a wall starts beside it, and retry goes back there', async () => {
  movePointer(sampleAt([30, 8]));
  await run('fromPointer');
  holdFor('left', 20);
  await run('retry');
  wait(1);
  expect(lastRun()).toMatchObject({ ticks: 1, tees: [{ start: [30 * 32 + 16, 7 * 32 + 16] }] });
});

test('a map without a spawn asks for a place, and a Teeworlds map names the rules', async () => {
  const map = courseOf(HALL.replace('S', '.'));
  startEditor({ ...map, header: { ...map.header, dialect: '0.7' } });
  leavePointer();
  await run('fromSpawn');
  expect([playStore.getState().session, messages()]).toEqual([null, [expect.stringContaining('no spawn')]]);
  drag([[9, 3]]);
  await vi.waitUntil(() => playStore.getState().session);
  expect(messages()).toEqual([expect.stringContaining('DDNet’s rules')]);
});

test('a run with rewinds, a spot, a loadout and a hammering dummy can be simulated again', async () => {
  optionStore.setState({ jumps: 5, extraWeapons: 1 << 3, randomExits: true });
  await run('fromSpawn');
  holdFor('right', 60);
  await run('swap');
  wait(5);
  holdFor('rewind', 32);
  expect(lastRun()).toMatchObject({ ticks: 33, end: { length: 1 } });
  await run('dummyHammer');
  await run('keepSpot');
  holdFor('left', 40);
  await run('toSpot');
  wait(70);
  expect(lastRun().ticks).toBe(103);
  const [tee, dummy] = expectReplayable();
  expect([tee.jumps.at(-1), tee.weaponsOwned.at(-1), dummy.weapon.at(-1)]).toEqual([5, 0b1011, 0]);
  expect(Math.min(...tee.y), 'the hammer lifts the tee').toBeLessThan(7 * 32 - 20);
});

test('an edit in a pause is felt on the next tick, and the run says so', async () => {
  await run('fromSpawn');
  wait(10);
  await run('pause');
  const before = lastRun();
  applyEdit('Dig', (edit) => setTile(edit, 'game', 2, 8, {}));
  wait(30);
  await run('pause');
  wait(3);
  expect(lastRun()).toMatchObject({ ticks: 13, editedAt: [10] });
  expect(lastRun().end[0].y).toBeGreaterThan(before.end[0].y);
  holdFor('rewind', 4);
  expect([lastRun().end, lastRun().editedAt]).toEqual([before.end, undefined]);
});

test('a dialog pauses and releases the keys, and another map ends the game', async () => {
  await run('fromSpawn');
  hold('right');
  wait(2);
  openDialog('goTo');
  wait(9);
  await run('pause');
  wait(1);
  expect(lastRun().tees[0].input.direction).toEqual([1, 1, 0]);
  addTab(courseOf(HALL), 'other.map');
  expect([playStore.getState().session, lastRun()]).toEqual([null, null]);
});

test('a split is measured against the best finish', async () => {
  await run('fromSpawn');
  holdFor('right', 80);
  expect(readoutStore.getState().readout).toMatchObject({
    race: 'finished',
    split: { behindTicks: undefined },
  });
  await run('retry');
  holdFor('right', 16);
  wait(30);
  holdFor('right', 25);
  const { split } = readoutStore.getState().readout;
  expect([split.name, split.behindTicks > 20]).toEqual(['Checkpoint 1:', true]);
});

test('stopping a paused game does not publish its run a second time', async () => {
  await run('fromSpawn');
  holdFor('right', 40);
  await run('pause');
  const published = lastRunStore.getState().run;
  expect(published.ticks).toBe(40);
  await run('stop');
  expect(lastRunStore.getState().run).toBe(published);
});

test('a run is taken over at a tick, with time stopped', async () => {
  await run('fromSpawn');
  holdFor('right', 40);
  const whole = lastRun();
  await run('stop');
  await playFrom(whole, 39);
  wait(10);
  hold('right');
  await run('step');
  expect(lastRun()).toEqual(whole);
});

test('the tile in hand and the editor’s marks do not cover the game, and are back in a pause', async () => {
  const look = () => [
    emphasisOf(requireTab()),
    ...[wiringOverlays[0], gridOverlay].map((overlay) => shownOverlays().includes(overlay)),
  ];
  pick('game', 1);
  await run('fromSpawn');
  expect(look()).toEqual(['none', false, true]);
  await run('pause');
  expect(look()).toEqual(['all', true, true]);
});
