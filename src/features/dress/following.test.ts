import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { gridLayers, learnStyle } from '../../edit/dress/index.ts';
import { THEMES, applyTheme, themeLayerIds, themeOf } from '../../edit/dress/themes/index.ts';
import { setAids } from '../../edit/layers/aids.ts';
import { deleteLayer } from '../../edit/layers/structure.ts';
import { resizeMap, spliceMap } from '../../edit/layers/wholeMap.ts';
import { templateMap } from '../../edit/templates/index.ts';
import { setTile } from '../../edit/tileAccess.ts';
import { runCommand } from '../../editor/commands/registry.ts';
import { emphasisOf } from '../../editor/input/emphasis.ts';
import { movePointer, releasePointer } from '../../editor/input/pointer.ts';
import { chooseTool } from '../../editor/input/tools.ts';
import { noticeStore } from '../../editor/shell/notices.ts';
import { applyEdit, beginGesture, redo, showPreview, shownMap, undo } from '../../editor/tabs/editing.ts';
import { addTab, requireTab, updateTab } from '../../editor/tabs/tabs.ts';
import { makeCell } from '../../model/cells.ts';
import { physicsLayer } from '../../model/document.ts';
import { newMap } from '../../model/newRecords.ts';
import { rectRegion, regionArea, regionBounds } from '../../model/region.ts';
import { drag, pick, pressAlong, sampleAt, startEditor } from '../../testing/editorDriver.ts';
import { ISLAND, designCells, islandMap } from '../../testing/islandMap.ts';
import { copyArea, pasteAt } from '../../testing/partDriver.ts';
import { dragOut } from '../wires/wireTool.ts';
import { exampleOf, isFollowing, setLayerFollows } from './dressChoices.ts';
import { dressPlace } from './dressPlace.ts';
import { dressStatus } from './dressStatus.ts';
import { RELEARN_AFTER_MS, readyStyle, styleLearner } from './learning.ts';
import { unknownRegion } from './unknownCells.ts';
import { TOP_LEFT } from '../../edit/layers/resize.ts';
import { transact } from '../../edit/transaction.ts';
import { changedChunks } from '../../model/tileGrid.ts';

const DRESSED = ISLAND.map(({ id }) => id);
const BARE = ISLAND.map(() => undefined);
const LEARNING_MS = 50;
const learner = vi.fn(async (map, lesson) => {
  await new Promise((resolve) => setTimeout(resolve, LEARNING_MS));
  return structuredClone(learnStyle(map, lesson));
});
const learnt = () => vi.advanceTimersByTimeAsync(LEARNING_MS);
const layerId = () => gridLayers(requireTab().map)[0].id;
const notices = () => noticeStore.getState().notices;
const islandAt = (left, top, map = requireTab().map) => {
  const cells = designCells(map);
  return ISLAND.map(({ x, y }) => cells[`${left + x},${top + y}`]);
};
const island = (left, top) => (edit) => {
  for (const { x, y } of ISLAND) setTile(edit, 'game', left + x, top + y, { id: 1 });
};
async function follow(): Promise<void> {
  await runCommand('dress.follow');
  await learnt();
}

beforeEach(() => {
  vi.useFakeTimers();
  styleLearner.provide(learner.mockClear());
  startEditor(islandMap());
});
afterEach(() => void vi.useRealTimers());

test('a stroke and its preview get their design, in one step, and only on the map that has the switch on', async () => {
  await follow();
  const before = designCells(requireTab().map);
  await copyArea([physicsLayer(requireTab().map, 'game').id], [3, 3], [5, 5]);
  await runCommand('edit.paste');
  movePointer(sampleAt([20, 30]));
  expect(islandAt(20, 30, shownMap())).toEqual(DRESSED);
  expect(designCells(requireTab().map)).toEqual(before);
  drag([[20, 30]]);
  expect(islandAt(20, 30)).toEqual(DRESSED);
  undo();
  expect(designCells(requireTab().map)).toEqual(before);
  expect(learner).toHaveBeenCalledTimes(1);

  const first = requireTab().id;
  addTab(islandMap(), 'other.map');
  applyEdit('Paint', island(20, 30));
  expect(islandAt(20, 30)).toEqual(BARE);
  applyEdit('Paint', island(30, 30), { tabId: first });
  await runCommand('file.previousMap');
  expect(islandAt(30, 30)).toEqual(DRESSED);
});

test('an edit before learning has ended is dressed all the same, and a preview does not wait', async () => {
  await runCommand('dress.follow');
  expect(dressStatus(requireTab())).toBe('Learning the style…');
  showPreview(island(20, 30));
  expect(islandAt(20, 30, shownMap())).toEqual(BARE);
  applyEdit('Paint', island(20, 30));
  expect([islandAt(20, 30), requireTab().history.position]).toEqual([DRESSED, 1]);
  expect(dressStatus(requireTab())).toBe('In the style of this map, in 1 layer.');
});

const manyIslands = (edit) => {
  for (let at = 0; at < 100; at++) island(100 + (at % 10) * 8, 100 + Math.floor(at / 10) * 8)(edit);
};
async function followOnLargeMap(): Promise<void> {
  applyEdit('Resize', (edit) => resizeMap(edit, { width: 400, height: 400 }, TOP_LEFT));
  await follow();
}
const labels = () => requireTab().history.steps.map(({ label }) => label);

test('a large edit is made at once, and its design comes as the next step', async () => {
  await followOnLargeMap();
  const gesture = beginGesture('Paint');
  gesture.add(manyIslands);
  gesture.add(island(20, 30));
  await learnt();
  expect([islandAt(100, 100), islandAt(20, 30)]).toEqual([BARE, BARE]);
  gesture.commit();
  await learnt();
  expect([islandAt(100, 100), islandAt(172, 172), islandAt(20, 30)]).toEqual([DRESSED, DRESSED, DRESSED]);
  expect(labels()).toEqual(['Resize', 'Paint', 'Design follows']);
});

test('a large edit that is cancelled or undone gets no design', async () => {
  await followOnLargeMap();
  const gesture = beginGesture('Cancelled');
  gesture.add(manyIslands);
  gesture.cancel();
  await learnt();
  applyEdit('Undone', manyIslands);
  await Promise.resolve();
  undo();
  await learnt();
  expect([labels(), requireTab().history.position]).toEqual([['Resize', 'Undone'], 1]);
});

test('a large edit that is undone before its design comes gets it when it is redone', async () => {
  await followOnLargeMap();
  applyEdit('Paint', manyIslands);
  await Promise.resolve();
  undo();
  await learnt();
  redo();
  await learnt();
  expect([islandAt(100, 100), labels()]).toEqual([DRESSED, ['Resize', 'Paint', 'Design follows']]);
});

test('a theme follows a large edit later, and draws what it would afresh', async () => {
  await followOnLargeMap();
  await runCommand('theme.plain');
  applyEdit('Fill', (edit) =>
    edit
      .cells(physicsLayer(edit.map, 'game').id)
      .fillRects([{ x: 50, y: 50, width: 300, height: 300 }], makeCell({ id: 9 })),
  );
  await learnt();
  expect(labels().slice(-2)).toEqual(['Fill', 'Design follows']);
  const [{ map }, afresh] = [requireTab(), transact(requireTab().map, (edit) => applyTheme(edit, 'plain'))];
  const differing = themeLayerIds(map).flatMap((id, at) =>
    changedChunks(map.grids.get(id), afresh.grids.get(themeLayerIds(afresh)[at])),
  );
  expect(differing.length).toBe(0);
});

test('the game layer does not cover a design that follows it', async () => {
  pick('game', 1);
  expect(emphasisOf(requireTab())).toBe('all');
  await follow();
  expect(emphasisOf(requireTab())).toBe('none');
  dragOut('door');
  expect(emphasisOf(requireTab())).toBe('allButGame');
  setLayerFollows(requireTab(), layerId(), false);
  expect(emphasisOf(requireTab())).toBe('all');
});

test('a failure to learn switches following off, and says so', async () => {
  learner.mockRejectedValueOnce(new Error('Out of memory.'));
  await follow();
  expect(isFollowing(requireTab())).toBe(false);
  expect(notices()).toMatchObject([{ level: 'error', message: expect.stringContaining('Out of memory.') }]);
});

test('inserted rows only move the design, and take the example and the style along', async () => {
  startEditor(islandMap(20));
  const lowerRow = { x: 0, y: 9, width: 64, height: 7 };
  updateTab({ selectedTiles: rectRegion(lowerRow) });
  await runCommand('dress.learnFromSelection');
  await follow();
  applyEdit('Insert', (edit) => spliceMap(edit, 'y', 8, 10));
  expect(Object.keys(designCells(requireTab().map))).toHaveLength(14 * 9);
  expect(readyStyle(requireTab())).toBeUndefined();
  await learnt();
  expect(learner).toHaveBeenCalledTimes(2);
  // Right beside the upper row, which has the other style.
  applyEdit('Paint', island(19, 10));
  expect(islandAt(19, 10)).toEqual(DRESSED.map((id) => id + 20));
  undo();
  undo();
  expect(regionBounds(exampleOf(requireTab()))).toEqual(lowerRow);
});

test.each([
  ['is unticked', () => setLayerFollows(requireTab(), layerId(), false)],
  ['makes game tiles', () => applyEdit('Live', (edit) => setAids(edit, layerId(), { liveTileId: 1 }))],
  ['is deleted', () => applyEdit('Delete', (edit) => deleteLayer(edit, layerId()))],
])('a layer that %s stops following at once', async (_, change) => {
  await follow();
  change();
  applyEdit('Paint', island(20, 30));
  expect(islandAt(20, 30)).toEqual(BARE);
  expect(dressStatus(requireTab())).toMatch(/^No layer follows/);
});

test('a pasted part keeps the design that it brings, and gets one if it brings none', async () => {
  await follow();
  applyEdit('Decorate', (edit) => edit.cells(layerId()).set(3, 3, makeCell({ id: 99 })));
  const gameId = physicsLayer(requireTab().map, 'game').id;
  await copyArea([layerId(), gameId], [3, 3], [5, 5]);
  await pasteAt([20, 30]);
  expect(islandAt(20, 30)).toEqual([99, ...DRESSED.slice(1)]);
  await copyArea([gameId], [3, 3], [5, 5]);
  await pasteAt([40, 30]);
  expect(islandAt(40, 30)).toEqual(DRESSED);
});

test('a cell without an example is marked through undo and redo, until one is drawn by hand and learnt', async () => {
  await follow();
  const marked = () => regionArea(unknownRegion(requireTab()));
  applyEdit('Paint', (edit) => setTile(edit, 'game', 20, 30, { id: 2 }));
  expect(regionBounds(unknownRegion(requireTab()))).toEqual({ x: 20, y: 30, width: 1, height: 1 });
  undo();
  expect(marked()).toBe(0);
  redo();
  expect(marked()).toBe(1);
  applyEdit('Draw', (edit) => edit.cells(layerId()).set(20, 30, makeCell({ id: 77 })));
  expect(marked()).toBe(0);
  await vi.advanceTimersByTimeAsync(RELEARN_AFTER_MS + LEARNING_MS);
  applyEdit('Paint', (edit) => setTile(edit, 'game', 40, 30, { id: 2 }));
  expect([designCells(requireTab().map)['40,30'], marked()]).toEqual([77, 0]);
});

test('a selection is dressed after a preview with a count, and a place at once', async () => {
  applyEdit('Paint', (edit) => [20, 40].forEach((left) => island(left, 30)(edit)));
  updateTab({ selectedTiles: rectRegion({ x: 18, y: 28, width: 7, height: 7 }) });
  await Promise.all([runCommand('dress.selection'), learnt()]);
  await runCommand('edit.undo');
  expect([notices(), islandAt(20, 30, shownMap())], 'Undo drops only the preview').toEqual([[], BARE]);
  await Promise.all([runCommand('dress.selection'), learnt()]);
  expect(notices()).toMatchObject([{ message: 'Dress the selection will change 9 cells.' }]);
  expect([islandAt(20, 30, shownMap()), islandAt(20, 30)]).toEqual([DRESSED, BARE]);
  expect(emphasisOf(requireTab())).toBe('none');
  notices()[0].action.run();
  expect([islandAt(20, 30), islandAt(40, 30)]).toEqual([DRESSED, BARE]);
  await Promise.all([dressPlace(rectRegion({ x: 40, y: 30, width: 3, height: 3 })), learnt()]);
  expect(islandAt(40, 30)).toEqual(DRESSED);
});

test('a map that is given a theme follows it without learning, until that is switched off', async () => {
  startEditor(newMap());
  applyEdit('Theme', (edit) => applyTheme(edit, THEMES[0].id));
  applyEdit('Paint', island(20, 30));
  expect(islandAt(20, 30)).not.toContain(undefined);
  await follow();
  applyEdit('Paint', island(30, 30));
  expect(islandAt(30, 30)).toEqual(BARE);
  expect(learner).not.toHaveBeenCalled();
});

test('a part of a themed map does not give its theme to the map that it goes into', async () => {
  const themed = templateMap('race');
  startEditor(themed);
  await copyArea([...themeLayerIds(themed), physicsLayer(themed, 'game').id], [20, 20], [30, 30]);
  await pasteAt([20, 20], islandMap());
  const { map } = requireTab();
  expect([...map.groups.values()].map(({ name }) => name)).toContain('Grass part');
  expect([themeOf(map), isFollowing(requireTab())]).toEqual([undefined, false]);
});

test.each([
  ['a part', true],
  ['the whole map', false],
])(
  'stretching %s at a wall’s end moves the end along, in the preview too, and redraws nothing else',
  async (_, isPart) => {
    const ODD_ID = 99;
    applyEdit('Draw by hand', (edit) => {
      edit.cells(layerId()).set(3, 4, makeCell({ id: ODD_ID }));
      // A wide island shows that the middle column may repeat.
      for (const [step, column] of [0, 1, 1, 1, 1, 1, 2].entries())
        for (const { y, id } of ISLAND.filter(({ x }) => x === column)) {
          setTile(edit, 'game', 3 + step, 20 + y, { id: 1 });
          edit.cells(layerId()).set(3 + step, 20 + y, makeCell({ id }));
        }
    });
    await follow();
    const rowOf = (map) => [3, 4, 5, 6, 7, 8].map((x) => designCells(map)[`${x},4`]);
    const lowerRow = () => islandAt(3, 11).slice(3, 5);
    chooseTool('select');
    if (isPart)
      drag([
        [2, 2],
        [7, 7],
      ]);
    chooseTool('stretch');
    pressAlong([
      [5, 4],
      [7, 4],
    ]);
    const previewed = rowOf(shownMap(requireTab()));
    releasePointer(sampleAt([7, 4]));
    expect(rowOf(requireTab().map)).toEqual([ODD_ID, 15, 15, 15, 16, undefined]);
    expect(previewed).toEqual(rowOf(requireTab().map));
    expect(lowerRow()).toEqual([14, 15]);
    undo();
    expect(rowOf(requireTab().map)).toEqual([ODD_ID, 15, 16, undefined, undefined, undefined]);
  },
);

test('a mark moves with its cell, through undo and redo', async () => {
  await follow();
  applyEdit('Teleporter', (edit) => setTile(edit, 'tele', 20, 30, { id: 26, number: 1 }));
  const marked = () => regionBounds(unknownRegion(requireTab()));
  const before = marked();
  expect(before).toMatchObject({ x: 20, y: 30 });
  applyEdit('Insert rows', (edit) => spliceMap(edit, 'y', 1, 4));
  expect(marked()).toEqual({ ...before, y: 34 });
  undo();
  expect(marked()).toEqual(before);
  redo();
  expect(marked()).toEqual({ ...before, y: 34 });
});
