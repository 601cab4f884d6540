import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { resizeMap, spliceMap } from '../../edit/layers/wholeMap.ts';
import { setTile } from '../../edit/tileAccess.ts';
import { commandOf, titleOf } from '../../editor/commands/registry.ts';
import { applyEdit, redo, undo } from '../../editor/tabs/editing.ts';
import { requireTab } from '../../editor/tabs/tabs.ts';
import { cancelDrag } from '../../editor/input/pointer.ts';
import { projectionOf } from '../../editor/view/camera.ts';
import { rectHolds } from '../../model/quadGeometry.ts';
import { TileId } from '../../model/catalogue.ts';
import { checkRun } from '../../physics/run.ts';
import { readRunFile, runFileText } from '../../replay/runFile.ts';
import { pathOfRun } from '../../replay/runPath.ts';
import { findRoute } from '../../route/index.ts';
import { pick, pressAlong, startEditor } from '../../testing/editorDriver.ts';
import { manualFrames } from '../../testing/frames.ts';
import { shortRaceMap, walkingRun } from '../../testing/shortRace.ts';
import { trySkip } from '../../worker/trySkip.ts';
import { outsideStore } from '../problems/outsideRules.ts';
import { activeRecordings } from '../replay/recordings.ts';
import { onSkipClosed } from './closedSkips.ts';
import { acceptCourse, keepLooseRun, keepRun, showRun } from './keeping.ts';
import { keptRunsArrive } from './runProblems.ts';
import { changeRun, keptRuns, runServices, runStore, tightMomentsOf } from './runState.ts';
import { watchRun } from './watching.ts';
import { watchRuns } from './watchRuns.ts';

manualFrames();
runServices.provide({
  pathsOf: async (map, runs) => runs.map((run) => pathOfRun(map, run)),
  trySkip: async (map, run, skip) => trySkip(map, run, skip),
});

const AREA = { x: 10, y: 3, width: 4, height: 3 };
const TIGHT = { tick: 60, x: 650, y: 337, key: 'jump', failsBy: 1 };
const FIRST_TIME_CHECKPOINT = 35;

const settle = () => vi.advanceTimersByTimeAsync(500);
const findings = () => outsideStore.getState().answers.flatMap((answer) => answer.findings);
const paint = (x, y, id) => applyEdit('Paint', (edit) => setTile(edit, 'game', x, y, { id }));
const splice = (axis, at, count) => applyEdit('Splice', (edit) => spliceMap(edit, axis, at, count));
const kept = () => keptRuns.get()[0];
const outcome = () => runStore.getState().outcomes[kept().id];
const closed = vi.fn();
let stops;

async function keep(skip = { avoid: [AREA] }) {
  showRun(requireTab(), checkRun(walkingRun()), 'Under', { skip, tightMoments: [TIGHT] });
  await settle();
  expect(findings()).toEqual([]);
  keepLooseRun(requireTab());
  await settle();
}

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true });
  startEditor(shortRaceMap());
  closed.mockClear();
  stops = [watchRuns(), onSkipClosed(closed)];
});

afterEach(() => {
  stops.forEach((stop) => stop());
  vi.useRealTimers();
});

test('a kept skip is a problem until an edit breaks it, which is announced once, and undo brings it back', async () => {
  const checklist = () => keptRunsArrive.check(requireTab(), new AbortController().signal);
  await keep();
  const message = '"Under" still works: a tee finishes without entering the area.';
  expect(findings()).toMatchObject([{ rule: 'kept-skip', message, x: 12, y: 4 }]);
  expect(await checklist()).toMatchObject({ state: 'failed' });
  runStore.setState({ shownId: null });
  findings()[0].goTo();
  expect(runStore.getState().shownId).toBe(kept().id);
  expect([
    rectHolds(projectionOf().visible, { x: 320, y: 96 }),
    rectHolds(projectionOf().visible, { x: 448, y: 337 }),
  ]).toEqual([true, true]);
  for (const x of [12, 13]) {
    paint(x, 10, TileId.freeze);
    await settle();
  }
  expect([findings(), outcome().verdict.failure]).toEqual([[], 'it ends frozen']);
  expect(closed.mock.calls.map(([, skip]) => skip)).toEqual([{ avoid: [AREA] }]);
  expect(await checklist()).toMatchObject({ state: 'passed' });
  undo();
  undo();
  await settle();
  expect(findings()).toMatchObject([{ message }]);
});

test('a stroke that is cancelled closes no skip', async () => {
  await keep();
  pick('game', TileId.freeze);
  pressAlong([[12, 10]]);
  await settle();
  expect(outcome().verdict.failure).toBe('it ends frozen');
  cancelDrag();
  await settle();
  expect([closed.mock.calls, findings().length]).toEqual([[], 1]);
});

test('a skip that still finishes is closed by a checkpoint in its way', async () => {
  paint(12, 3, FIRST_TIME_CHECKPOINT);
  await keep({ avoid: [], missing: { kind: 'time', number: 1 } });
  expect(findings()[0].message).toMatch('without touching time checkpoint 1');
  paint(12, 10, FIRST_TIME_CHECKPOINT);
  await settle();
  expect([findings(), outcome().verdict]).toEqual([
    [],
    { failure: 'it enters the checkpoint', departure: null },
  ]);
});

test('what the search finds works, and not with an area in its way or a goal elsewhere', () => {
  const skip = { avoid: [{ x: 12, y: 9, width: 2, height: 2 }], from: { x: 8, y: 10 }, to: { x: 20, y: 10 } };
  const { map } = requireTab();
  const { run } = findRoute(map, { ...skip, ticks: 200_000 });
  expect(trySkip(map, run, skip)).toBeNull();
  expect(trySkip(map, run, { ...skip, avoid: [{ x: 12, y: 0, width: 1, height: 11 }] })).toBe(
    'it enters the area',
  );
  expect(trySkip(map, run, { ...skip, to: { x: 40, y: 10 } })).toBe('it does not arrive');
  expect(trySkip(map, run, { ...skip, to: { x: 20, y: 11 } })).toBe('the goal at 20,11 is inside a wall');
});

test('a route or a skip that ends on the finish line may be a few ticks late', async () => {
  const { tick } = pathOfRun(requireTab().map, checkRun(walkingRun())).marks.at(-1);
  const run = checkRun(walkingRun(tick));
  keepRun(requireTab(), run, 'Route');
  keepRun(requireTab(), run, 'Skip', undefined, { skip: { avoid: [AREA] } });
  await settle();
  for (const [fromX, toX, rule] of [
    [24, 25, 'kept-skip'],
    [25, 33, 'kept-run'],
  ]) {
    for (let y = 2; y <= 10; y++) {
      paint(fromX, y, 0);
      paint(toX, y, TileId.finish);
    }
    await settle();
    expect(findings()).toMatchObject([{ rule }]);
  }
});

test('its places follow inserted lines and resizes, through undo and redo', async () => {
  await keep({ avoid: [AREA], from: { x: 3, y: 10 }, to: { x: 20, y: 2, width: 1, height: 9 } });
  splice('y', 4, 2);
  applyEdit('Resize', (edit) => resizeMap(edit, { width: 55, height: 52 }, { x: 1, y: 0 }));
  await settle();
  const moved = {
    avoid: [{ x: 15, y: 3, width: 4, height: 5 }],
    from: { x: 8, y: 12 },
    to: { x: 25, y: 2, width: 1, height: 11 },
  };
  expect([kept().skip, findings().length, closed.mock.calls]).toEqual([moved, 1, []]);
  expect(tightMomentsOf(outcome())).toEqual([{ ...TIGHT, x: 650 + 160, y: 337 + 64 }]);
  splice('x', 15, -4);
  await settle();
  expect(outcome().verdict.failure).toBe('the area that it went around is gone');
  undo();
  undo();
  redo();
  expect(kept().skip).toEqual(moved);
});

test('tight moments are on the path and the timeline only while the course holds', async () => {
  const markers = async () => {
    await watchRun(requireTab(), kept(), 0);
    return activeRecordings().shown.summary.markerTicks;
  };
  await keep();
  expect([tightMomentsOf(outcome()), (await markers())[0]]).toEqual([[TIGHT], 60]);
  expect([...activeRecordings().shown.summary.markerNames.values()]).toContain(
    'Tight jump: fails 1 tick off',
  );
  expect(titleOf(commandOf('replay.close'))).toBe('Close the run');
  paint(12, 10, TileId.hookable);
  await settle();
  expect(tightMomentsOf(outcome())).toEqual([]);
  expect(await markers()).not.toContain(60);
  acceptCourse(requireTab(), kept().id);
  await settle();
  expect([outcome().verdict.departure, tightMomentsOf(outcome())]).toEqual([null, []]);
});

test('tight moments that are found after the path was drawn get onto it and the timeline', async () => {
  await keep();
  await watchRun(requireTab(), kept(), 0);
  const tightMoments = [{ ...TIGHT, tick: 70 }];
  changeRun(requireTab(), kept().id, { tightMoments });
  await settle();
  expect(tightMomentsOf(outcome())).toEqual(tightMoments);
  await vi.waitFor(() => expect(activeRecordings().shown.summary.markerTicks).toContain(70));
});

test('a run file holds all of a skip, and names a field that is wrong', async () => {
  await keep({ avoid: [AREA], missing: { kind: 'tele', number: 2 }, to: { x: 20, y: 10 } });
  const { name, run, course, skip, tightMoments } = kept();
  const file = { name, run, course, skip, tightMoments, dependsOnExit: true };
  const read = (text) => readRunFile(new TextEncoder().encode(text));
  expect(read(runFileText(file))).toEqual(file);
  for (const [fields, message] of [
    [{ skip: 'yes' }, 'skip must be an object.'],
    [{ skip: { avoid: [{ ...AREA, width: 0 }] } }, 'skip.avoid[0].width must be a whole number'],
    [{ skip: { missing: { kind: 'race', number: 1 } } }, 'skip.missing.kind must be one of time, tele.'],
    [{ tightMoments: [{ ...TIGHT, x: '1' }] }, 'tightMoments[0] must have the numbers x and y.'],
  ])
    expect(() => read(JSON.stringify({ ...walkingRun(), ...fields }))).toThrow(message);
});
