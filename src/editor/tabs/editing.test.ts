import { beforeEach, expect, test } from 'vitest';
import { deleteLayer } from '../../edit/layers/structure.ts';
import { setTile } from '../../edit/tileAccess.ts';
import { physicsLayer } from '../../model/document.ts';
import { newMap } from '../../model/newRecords.ts';
import { pick, placed, pressAlong, sampleAt, startEditor } from '../../testing/editorDriver.ts';
import { cancelDrag, movePointer, releasePointer } from '../input/pointer.ts';
import { chooseTool } from '../input/tools.ts';
import { noticeStore } from '../shell/notices.ts';
import { applyEdit, beginGesture, endingGestures, redo, undo } from './editing.ts';
import { addTab, findTab, requireTab } from './tabs.ts';

const row = (map?) => Object.keys(placed('game', map)).filter((at) => /^[2-9],[2-9]$/.test(at));
const labels = (tab = requireTab()) => tab.history.steps.map(({ label }) => label);
const script = () => applyEdit('Script', (edit) => setTile(edit, 'game', 9, 9, { id: 3 }));
// prettier-ignore
const START = [[2, 2], [3, 2]];

beforeEach(() => {
  startEditor();
  pick('game', 1);
});

test.each([
  ['brush', 'Paint'],
  ['line', 'Line'],
])('an edit in the middle of a %s drag stands beside it, as a step of its own', (toolId, label) => {
  chooseTool(toolId);
  pressAlong(START);
  script();
  expect(row()).toEqual(['2,2', '3,2', '9,9']);
  movePointer(sampleAt([5, 2]));
  releasePointer(sampleAt([5, 2]));
  const both = ['2,2', '3,2', '4,2', '5,2', '9,9'];
  expect([row(), labels()]).toEqual([both, ['Script', label]]);
  undo();
  expect(row()).toEqual(['9,9']);
  undo();
  expect(row()).toEqual([]);
  redo();
  redo();
  expect(row()).toEqual(both);
});

test('cancelling the stroke keeps the other edit', () => {
  pressAlong(START);
  script();
  cancelDrag();
  expect([row(), labels()]).toEqual([['9,9'], ['Script']]);
});

test('an edit that is refused leaves the stroke going', () => {
  pressAlong(START);
  expect(() => applyEdit('Script', (edit) => setTile(edit, 'game', -1, 0, { id: 1 }))).toThrow('not a tile');
  releasePointer(sampleAt([4, 2]));
  expect([row(), labels()]).toEqual([['2,2', '3,2', '4,2'], ['Paint']]);
});

test('a stroke whose layer is taken away is dropped, and the person is told', () => {
  pick('tele', 26);
  const { id } = physicsLayer(requireTab().map, 'tele');
  pressAlong(START);
  applyEdit('Script', (edit) => deleteLayer(edit, id));
  releasePointer(sampleAt([5, 2]));
  expect(labels()).toEqual(['Add tele layer', 'Script']);
  expect(physicsLayer(requireTab().map, 'tele')).toBeUndefined();
  expect(noticeStore.getState().notices.map(({ message }) => message)).toEqual([
    expect.stringContaining('"Paint" was dropped'),
  ]);
});

test("a key's edit comes after what the drag has done", () => {
  pressAlong(START);
  endingGestures(script);
  releasePointer(sampleAt([3, 2]));
  expect(labels()).toEqual(['Paint', 'Script']);
});

test('a stroke stays with its map when another becomes the active one', () => {
  const { id } = requireTab();
  pressAlong(START);
  addTab(newMap(), 'other.map');
  releasePointer(sampleAt([5, 2]));
  expect([row(findTab(id).map), labels(findTab(id))]).toEqual([['2,2', '3,2'], ['Paint']]);
  expect([row(), labels()]).toEqual([[], []]);
});

test('an edit that would break the map is refused and changes nothing', () => {
  const before = requireTab();
  const { id } = physicsLayer(before.map, 'game');
  expect(() => applyEdit('Break', (edit) => edit.remove('layers', id))).toThrow(/layer/);
  expect(requireTab()).toBe(before);
});

test('a dropped drag is explained without the id of the layer that went', () => {
  pick('tele', 26);
  const { id } = physicsLayer(requireTab().map, 'tele');
  beginGesture('Move').add((edit) => edit.cells(id));
  applyEdit('Script', (edit) => deleteLayer(edit, id));
  expect(noticeStore.getState().notices.map(({ message }) => message)).toEqual([
    '"Move" was dropped, as the map changed under it. The layer is no longer in the map.',
  ]);
});
