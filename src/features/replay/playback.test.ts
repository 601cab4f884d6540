import { beforeEach, expect, test } from 'vitest';
import { heatKey } from '../../replay/demoSummary.ts';
import { worldBetween } from '../../replay/interpolate.ts';
import { newMap } from '../../model/newRecords.ts';
import { drag, pick, placed, startEditor } from '../../testing/editorDriver.ts';
import { manualFrames } from '../../testing/frames.ts';
import { runCommand } from '../../editor/commands/registry.ts';
import { chooseTool } from '../../editor/input/tools.ts';
import { activateTab, addTab, requireTab } from '../../editor/tabs/tabs.ts';
import { cameraStore, panByScreen, zoomBy } from '../../editor/view/camera.ts';
import { clockStore, clockTimeMs, setClock } from '../../editor/view/clock.ts';
import { viewerStore } from '../../editor/shell/viewerMode.ts';
import { worldStore } from '../../editor/view/worldSource.ts';
import { replayStore } from './recordings.ts';
import { follow } from './follow.ts';
import { summedHeat } from './heat.ts';
import { closeShownRecording, seekTo, setRecordings, playRecording, stepTicks } from './playback.ts';

const { runFrame, isFrameRequested } = manualFrames();

const tee = (x, fields) => ({ id: 3, x, y: 0, aimRadians: 0, hook: null, ...fields });
const world = (tick, character = tee(tick)) => ({
  tick,
  roundStartTick: tick < 3000 ? 900 : 3000,
  characters: [character],
  projectiles: [],
  lasers: [],
  pickups: [],
  flags: [],
});
const keyframes = Array.from({ length: 40 }, (_, index) => ({ tick: 1000 + index * 100 }));
let reads = [];
const recording = {
  async readWorlds(index) {
    reads.push(index);
    return Array.from({ length: 51 }, (_, step) => world(keyframes[index].tick + 2 * step));
  },
  summary: { firstTick: 1000, lastTick: 5000, keyframes, heat: { deaths: new Map([[heatKey(1, 2), 2]]) } },
};

async function shown() {
  runFrame();
  await new Promise((resolve) => setTimeout(resolve));
  runFrame();
  return worldStore.getState().world;
}

beforeEach(async () => {
  startEditor();
  setRecordings(requireTab(), { all: [recording], shown: recording });
  await playRecording(recording);
  setClock({ playing: false });
});

test('a seek reads only its own stretch and the next, and envelopes count from the round start', async () => {
  reads = [];
  seekTo(4510);
  stepTicks(1);
  expect((await shown()).characters[0].x).toBe(4511);
  expect(reads).toEqual([35, 36]);
  expect(clockTimeMs()).toBe(1511 * 20);
});

test('the camera follows through a zoom, and lets go on a pan', async () => {
  seekTo(1200);
  zoomBy(2, { x: 5, y: 5 });
  await shown();
  expect(cameraStore.getState().camera.centerX).toBe(1200);
  panByScreen(10, 0);
  expect(replayStore.getState().followedId).toBeNull();
});

test.each([
  ['Escape', () => runCommand('edit.cancel')],
  ['choosing a tool', async () => chooseTool('brush')],
  ['closing the demo', async () => closeShownRecording(requireTab())],
])('nothing is painted while the view follows, until %s lets go', async (_, letGo) => {
  pick('game', 1);
  follow(3);
  drag([[5, 5]]);
  expect([placed('game'), replayStore.getState().followedId]).toEqual([{}, 3]);
  await letGo();
  seekTo(1200);
  await shown();
  drag([[5, 5]]);
  expect(placed('game')).toEqual({ '5,5': { id: 1 } });
  expect(cameraStore.getState().camera.centerX).toBe(1000);
});

test('a demo stays with its map, and goes on where it was left', async () => {
  const { id } = requireTab();
  seekTo(1500);
  await shown();
  addTab(newMap(), 'other.map');
  setClock({ timeMs: 0 });
  expect([await shown(), replayStore.getState().followedId]).toEqual([null, null]);
  activateTab(id);
  expect((await shown()).tick).toBe(1500);
  expect(clockTimeMs()).toBe(600 * 20);
});

test('a paused demo asks for no frames, and a playing one for each', async () => {
  await shown();
  expect(isFrameRequested()).toBe(false);
  setClock({ playing: true });
  await shown();
  expect(isFrameRequested()).toBe(true);
});

test('playback stops at the end, and play starts it over', async () => {
  setClock({ playing: true });
  setClock({ timeMs: 1e7 });
  expect([(await shown()).tick, clockStore.getState().playing]).toEqual([5000, false]);
  setClock({ playing: true, speed: 0 });
  expect((await shown()).tick).toBe(1000);
});

test('aim turns the short way round, and a teleport does not slide', () => {
  const [from, to] = [world(0, tee(0, { aimRadians: 6 })), world(2, tee(10, { aimRadians: 0.4 }))];
  expect(worldBetween(from, to, 1).characters[0]).toMatchObject({
    x: 5,
    aimRadians: expect.closeTo(6.34, 2),
  });
  expect(worldBetween(from, world(2, tee(5000)), 1).characters[0].x).toBe(0);
});

test('heat is summed over demos', () => {
  expect(summedHeat([recording, { ...recording }], 'deaths')).toEqual({
    byTile: new Map([[heatKey(1, 2), 4]]),
    most: 4,
    total: 4,
  });
});

test.each([false, true])('with reduced motion %s, a demo starts playing or paused', async (reducedMotion) => {
  viewerStore.setState({ reducedMotion });
  await playRecording(recording);
  viewerStore.setState(viewerStore.getInitialState());
  expect(clockStore.getState().playing).toBe(!reducedMotion);
});
