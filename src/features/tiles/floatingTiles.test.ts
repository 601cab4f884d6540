import { beforeEach, expect, test, vi } from 'vitest';
import { TileFlag, makeCell } from '../../model/cells.ts';
import { resizeMap } from '../../edit/layers/wholeMap.ts';
import { ensurePhysicsLayer } from '../../edit/physicsLayers.ts';
import { getTile, setTile } from '../../edit/tileAccess.ts';
import { clipboardServices } from '../../editor/clipboard/clipboard.ts';
import { runCommand } from '../../editor/commands/registry.ts';
import { saveMap } from '../../editor/files/saving.ts';
import { cancelDrag, movePointer, releasePointer } from '../../editor/input/pointer.ts';
import { chooseTool } from '../../editor/input/tools.ts';
import { dialogStore } from '../../editor/shell/dialogs.ts';
import { hasUnwrittenWork } from '../../editor/shell/leaving.ts';
import { noticeStore } from '../../editor/shell/notices.ts';
import { preferenceStore } from '../../editor/shell/preferences.ts';
import { applyEdit, undo } from '../../editor/tabs/editing.ts';
import { requireTab, updateTab } from '../../editor/tabs/tabs.ts';
import {
  drag,
  placed,
  pressAlong,
  sampleAt,
  selectPhysics,
  startEditor,
} from '../../testing/editorDriver.ts';
import { provideFakeFiles } from '../../testing/fakeFiles.ts';
import { rectRegion } from '../../model/region.ts';

let text = '';
clipboardServices.provide({
  write: async (written) => void (text = written),
  read: async () => ({ text, files: [] }),
});

const putRow = (kind, y, ids) =>
  applyEdit('put', (edit) => ids.forEach((id, x) => setTile(edit, kind, x, y, { id })));
const row = (y, kind = 'game') => [0, 1, 2, 3, 4].map((x) => placed(kind)[`${x},${y}`]?.id ?? 0);
const said = () =>
  noticeStore
    .getState()
    .notices.map(({ message }) => message)
    .join(' ');
const dragDown = (from, to) =>
  drag([
    [2, from],
    [2, to],
  ]);

const BAR = [1, 2, 3, 9, 11];
const WALL = [3, 0, 0, 0, 1];
const AIR = [0, 0, 0, 0, 0];

beforeEach(() => {
  startEditor();
  putRow('game', 0, BAR);
  putRow('game', 5, WALL);
  chooseTool('select');
  drag([
    [0, 0],
    [4, 0],
  ]);
});

test('tiles that a turn takes over the edge come back with the next', async () => {
  await runCommand('brush.clockwise');
  expect(said()).toMatch(/^No room for 2 tiles/);
  await runCommand('brush.clockwise');
  expect([row(0), said()]).toEqual([BAR.toReversed(), '']);
});

test.each([true, false])(
  'a selection harms nothing where it only rests, with Paint over %s',
  (destructive) => {
    preferenceStore.setState({ destructive });
    dragDown(0, 5);
    expect(row(5)).toEqual(destructive ? BAR : [3, 2, 3, 9, 1]);
    expect(said()).toMatch(destructive ? /^$/ : /^No room for 2 tiles/);
    dragDown(5, 7);
    expect([row(0), row(5), row(7), said()]).toEqual([AIR, WALL, BAR, '']);
  },
);

test('putting down says what was left out, and undo lets the tiles float again', async () => {
  dragDown(0, 5);
  dragDown(5, -1);
  await runCommand('tiles.deselect');
  expect(said()).toMatch(/^Left out 5 tiles/);
  undo();
  dragDown(5, 7);
  expect([row(5), row(7)]).toEqual([WALL, BAR]);
});

test('an edit of the layer puts the tiles down, and is not overwritten', () => {
  dragDown(0, 5);
  putRow('game', 5, [12]);
  dragDown(5, 7);
  expect([row(5), row(7)]).toEqual([AIR, [12, ...BAR.slice(1)]]);
});

test.each(['tiles.delete', 'edit.cut'])(
  '%s takes the floating tiles and not those beneath',
  async (command) => {
    preferenceStore.setState({ destructive: false });
    dragDown(0, 5);
    await runCommand(command);
    expect([row(5), said()]).toEqual([WALL, '']);
  },
);

test('a copy holds the tiles that have no room', async () => {
  dragDown(0, -1);
  await runCommand('edit.copy');
  await runCommand('edit.paste');
  drag([[0, 9]]);
  expect(row(9)).toEqual(BAR);
});

test('a moved tile keeps even the values that painting would tidy', () => {
  const cell = { id: 63, number: 1 };
  applyEdit('put', (edit) => edit.cells(ensurePhysicsLayer(edit, 'tele')).set(2, 0, makeCell(cell)));
  selectPhysics('tele');
  dragDown(0, 5);
  expect(placed('tele')).toEqual({ '2,5': cell });
});

test('hookthroughs stay whole, afloat and beneath', () => {
  putRow('front', 0, [0, 0, 5]);
  putRow('front', 5, [5, 9]);
  dragDown(0, 5);
  dragDown(5, 7);
  expect([0, 5, 7].map((y) => row(y, 'front'))).toEqual([AIR, [5, 9, 0, 0, 0], [0, 0, 5, 0, 0]]);
});

test('a drag goes on after a flip by key, and Escape takes back only its last leg', async () => {
  pressAlong([
    [2, 0],
    [2, 5],
  ]);
  await runCommand('brush.flipX');
  movePointer(sampleAt([2, 7]));
  releasePointer(sampleAt([2, 7]));
  pressAlong([
    [2, 7],
    [2, -3],
  ]);
  cancelDrag();
  expect([row(5), row(7), said()]).toEqual([WALL, BAR.toReversed(), '']);
  expect([...requireTab().selectedTiles.keys()]).toEqual([7]);
});

test('saving and leaving ask first while tiles have no room', async () => {
  const { downloads } = provideFakeFiles();
  async function saveAnswering(answer) {
    const saving = saveMap();
    const question = await vi.waitUntil(() => dialogStore.getState().question);
    expect(question.message).toContain('would lack 5 floating tiles');
    question.settle(answer);
    return saving;
  }
  dragDown(0, -1);
  expect([await saveAnswering(null), downloads.length]).toEqual([false, 0]);
  expect([await saveAnswering('save'), downloads.length, hasUnwrittenWork()]).toEqual([true, 1, true]);
  dragDown(-1, 2);
  expect([await saveMap(), row(2), hasUnwrittenWork()]).toEqual([true, BAR, false]);
});

test.each([
  [3, { y: 1, said: /^$/ }],
  [1, { y: -1, said: /^Left out 5 tiles/ }],
])('%i more rows on top take the tiles that hang over by two, if that is enough', (rows, expected) => {
  putRow('front', 0, [0, 0, 5]);
  dragDown(0, -2);
  const { width, height } = [...requireTab().map.grids.values()][0];
  applyEdit('Resize', (edit) => resizeMap(edit, { width, height: height + rows }, { x: 0, y: 1 }));
  const lands = expected.y >= 0;
  expect([row(expected.y), row(expected.y, 'front')]).toEqual(lands ? [BAR, [0, 0, 5, 0, 0]] : [AIR, AIR]);
  expect([...requireTab().selectedTiles.keys()]).toEqual(lands ? [expected.y] : []);
  expect(said()).toMatch(expected.said);
  undo();
  dragDown(-2, 2);
  expect(row(2)).toEqual(BAR);
});

test('a design tile that is turned round, or nudged there and back, keeps its opaque flag', async () => {
  await runCommand('layer.addTiles');
  const cell = { id: 1, flags: TileFlag.opaque };
  applyEdit('put', (edit) => setTile(edit, [1, 1], 5, 5, cell));
  updateTab({ selectedTiles: rectRegion({ x: 5, y: 5, width: 1, height: 1 }) });
  for (const id of ['selection.nudgeRight', 'selection.nudgeLeft', 'brush.clockwise', 'brush.anticlockwise'])
    await runCommand(id);
  expect([getTile(requireTab().map, [1, 1], 5, 5), requireTab().history.position > 5]).toEqual([cell, true]);
});
