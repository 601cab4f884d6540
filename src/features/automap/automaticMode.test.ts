import { readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { resizeLayers } from '../../edit/layers/resize.ts';
import { resizeMap, shiftMap, spliceMap } from '../../edit/layers/wholeMap.ts';
import { transact } from '../../edit/transaction.ts';
import { noticeStore } from '../../editor/shell/notices.ts';
import { readMap, writeMap } from '../../mapfile/index.ts';
import { makeCell } from '../../model/cells.ts';
import { gridOf, groupsInOrder, layersInOrder } from '../../model/document.ts';
import { emptyGrid, idAt, sameGrid } from '../../model/tileGrid.ts';
import { GridDraft } from '../../model/gridDraft.ts';
import { stockMapPath } from '../../testing/corpus.ts';
import { drag, pick, startEditor } from '../../testing/editorDriver.ts';
import { applyEdit, showPreview, shownMap, undo } from '../../editor/tabs/editing.ts';
import { runCommand } from '../../editor/commands/registry.ts';
import { requireTab, updateTab } from '../../editor/tabs/tabs.ts';
import { rectRegion } from '../../model/region.ts';
import { changeReference, automapByScript, changeAutomapper } from './automapActions.ts';
import { rulesNameOf, setOwnRules } from './rulesLibrary.ts';

const RULES = '[Top]\nIndex 1\nIndex 16\nPos 0 -1 EMPTY\nIndex 9\nPos 1 0 INDEX -1\n';
let layer;
const grid = () => gridOf(requireTab().map, layer.id);
const dab = (x, y) => (edit) => edit.cells(layer.id).set(x, y, makeCell({ id: 5 }));
const saved = () => Buffer.from(writeMap(requireTab().map));

beforeEach(() => {
  const { map } = readMap(readFileSync(stockMapPath('maps/dm1.map')));
  layer = layersInOrder(map).findLast(
    (one) => one.type === 'tiles' && rulesNameOf(map, one) === 'grass_main',
  );
  startEditor(map);
  setOwnRules('grass_main', RULES);
  applyEdit('Clear', (edit) => edit.setGrid(layer.id, emptyGrid('design', 60, 50)));
  changeAutomapper(layer, { config: 0, automatic: true });
});

test('an edit and its preview are automapped, in one step', () => {
  showPreview(dab(4, 4));
  expect([idAt(gridOf(shownMap(), layer.id), 4, 4), idAt(grid(), 4, 4)]).toEqual([16, 0]);
  applyEdit('Paint', dab(4, 4));
  applyEdit('Paint', dab(4, 3));
  expect([idAt(grid(), 4, 3), idAt(grid(), 4, 4)]).toEqual([16, 1]);
  undo();
  expect([idAt(grid(), 4, 3), idAt(grid(), 4, 4)]).toEqual([0, 16]);
});

test('a grid that is replaced by one of another size is automapped anew, and undoes cleanly', () => {
  applyEdit('Paint', dab(39, 4));
  const before = saved();
  const draft = new GridDraft(emptyGrid('design', 40, 20));
  draft.copyFrom(grid(), { x: 0, y: 0, width: 40, height: 20 }, { x: 0, y: 0 });
  applyEdit('Resize', (edit) => edit.setGrid(layer.id, draft.finish()));
  expect(idAt(grid(), 39, 4)).toBe(9);
  undo();
  expect(saved().equals(before)).toBe(true);
});

test('painting the referenced game layer paints the design layer', () => {
  changeReference(layer, 9);
  pick('game', 9);
  drag([
    [20, 10],
    [20, 11],
  ]);
  expect([idAt(grid(), 20, 10), idAt(grid(), 20, 11), idAt(grid(), 21, 11)]).toEqual([16, 1, 0]);
});

const MOVES = [
  (edit) => spliceMap(edit, 'y', 3, 1),
  (edit) => spliceMap(edit, 'x', 10, -2),
  (edit) => resizeMap(edit, { width: 70, height: 45 }, { x: 1, y: 0.5 }),
  (edit) => shiftMap(edit, { x: 3, y: 1 }),
];

test.each([undefined, 1])('tiles that merely move stay as they were, with reference %s', (referenceId) => {
  setOwnRules('grass_main', '[Random]\nIndex 1\nIndex 2\nRandom 2\n');
  applyEdit('Paint', (edit) => Array.from({ length: 40 }, (_, x) => dab(x, 8)(edit)));
  changeReference(layer, referenceId);
  for (const move of MOVES) {
    const expected = gridOf(transact(requireTab().map, move), layer.id);
    applyEdit('Move', move);
    expect(sameGrid(grid(), expected)).toBe(true);
  }
});

test('a layer that grows over its reference is drawn there', () => {
  changeReference(layer, 9);
  applyEdit('Resize', (edit) => resizeLayers(edit, [layer.id], { width: 10 }));
  pick('game', 9);
  drag([[20, 10]]);
  applyEdit('Resize', (edit) => resizeLayers(edit, [layer.id], { width: 30 }));
  expect(idAt(grid(), 20, 10)).toBe(16);
});

test('painting a layer that its reference overrules says so', () => {
  changeReference(layer, 9);
  pick('game', 9);
  drag([[20, 10]]);
  const said = () =>
    noticeStore
      .getState()
      .notices.map(({ message }) => message)
      .join(' ');
  expect(said()).not.toMatch(/drawn automatically/);
  applyEdit('Paint', dab(4, 4));
  expect(said()).toMatch(/drawn automatically from the game layer/);
});

test('a scripted pass is one pass, and bad arguments change nothing', async () => {
  applyEdit('Paint', dab(4, 4));
  const groups = groupsInOrder(requireTab().map);
  const group = groups.findIndex(({ layerIds }) => layerIds.includes(layer.id));
  const address = [group, groups[group].layerIds.indexOf(layer.id)];
  const run = (fields, at = address) =>
    automapByScript(requireTab(), at, { rules: '[a]\nIndex 77', config: 'a', seed: 1, ...fields });
  expect(() => run({ config: 'b' })).toThrow('no section "b". They have: a.');
  expect(() => run({ rules: '[a]\nIndex' })).toThrow('Line 2');
  expect(() => run({ seed: 0.5 })).toThrow('whole number');
  expect(() => run({}, 'game')).toThrow('design tile layers');
  expect(idAt(grid(), 4, 4)).toBe(16);
  await run({});
  expect(idAt(grid(), 4, 4)).toBe(77);
  await run({ rules: '[a]  \nIndex 78' });
  expect(idAt(grid(), 4, 4)).toBe(78);
});

test('a selection is automapped only after its preview and count, and nothing outside it changes', async () => {
  changeAutomapper(layer, { automatic: false });
  applyEdit('Paint', (edit) => [2, 3, 4, 5].forEach((x) => dab(x, 4)(edit)));
  const row = (map = requireTab().map) => [2, 3, 4, 5].map((x) => idAt(gridOf(map, layer.id), x, 4));
  const notices = () => noticeStore.getState().notices.filter(({ key }) => key === 'proposal');
  updateTab({ selectedIds: [layer.id], selectedTiles: rectRegion({ x: 3, y: 0, width: 2, height: 9 }) });

  await runCommand('layer.automapSelection');
  expect(notices()).toMatchObject([{ message: 'Automap the selection will change 2 cells.' }]);
  expect([row(shownMap()), row()]).toEqual([
    [5, 16, 16, 5],
    [5, 5, 5, 5],
  ]);
  applyEdit('Paint', dab(20, 20));
  expect([row(shownMap()), notices()]).toEqual([[5, 5, 5, 5], []]);

  await runCommand('layer.automapSelection');
  notices()[0].action.run();
  expect(row()).toEqual([5, 16, 16, 5]);
  await runCommand('layer.automapSelection');
  expect(notices()).toMatchObject([{ message: 'Automap the selection would change no cell.' }]);
});
