import { beforeEach, expect, test } from 'vitest';
import { applyTheme } from '../../edit/dress/themes/index.ts';
import { templateMap } from '../../edit/templates/index.ts';
import { addGroup, addLayer } from '../../edit/layers/structure.ts';
import { addQuads } from '../../edit/quads/quadList.ts';
import { setTile } from '../../edit/tileAccess.ts';
import { runCommand } from '../../editor/commands/registry.ts';
import { chooseTool } from '../../editor/input/tools.ts';
import { noticeStore } from '../../editor/shell/notices.ts';
import { applyEdit, previewOf, redo, shownMap, undo } from '../../editor/tabs/editing.ts';
import { requireTab } from '../../editor/tabs/tabs.ts';
import { makeCell } from '../../model/cells.ts';
import { gridOf, layersInOrder, physicsGrid } from '../../model/document.ts';
import { newGroup, newQuad } from '../../model/newRecords.ts';
import { regionBounds } from '../../model/region.ts';
import { idAt } from '../../model/tileGrid.ts';
import { drag, placed, pressAlong, startEditor } from '../../testing/editorDriver.ts';

const BUILT = [1, 2, 3, 9, 11, 12, 13, 0, 0, 0];
let [designId, quadsId] = [];

const game = (map = requireTab().map) => BUILT.map((_, x) => idAt(physicsGrid(map, 'game'), x, 2));
/** Its group lies three tiles to the left. */
const design = () => BUILT.map((_, x) => idAt(gridOf(requireTab().map, designId), x + 3, 2));
const quadColumns = () =>
  requireTab()
    .map.layers.get(quadsId)
    .quads.map(({ pivot }) => pivot.x / 32 - 3.5);
const selected = () => regionBounds(requireTab().selectedTiles);
const said = () =>
  noticeStore
    .getState()
    .notices.map(({ message }) => message)
    .join();
const along = (from, to) => [
  [from, 2],
  [to, 2],
];

function selectColumns(left, right) {
  chooseTool('select');
  drag([
    [left, 1],
    [right, 3],
  ]);
  chooseTool('stretch');
}

beforeEach(() => {
  startEditor();
  applyEdit('build', (edit) => {
    const groupId = addGroup(edit, undefined, newGroup({ offset: { x: 96, y: 0 } }));
    designId = addLayer(edit, 'tiles', { groupId });
    quadsId = addLayer(edit, 'quads', { groupId });
    addQuads(
      edit,
      quadsId,
      [1, 4, 8].map((x) => newQuad({ x: (x + 3) * 32, y: 64, width: 32, height: 32 })),
    );
    BUILT.forEach((id, x) => {
      setTile(edit, 'game', x, 2, { id });
      edit.cells(designId).set(x + 3, 2, makeCell({ id }));
    });
    setTile(edit, 'game', 3, 7, { id: 1 });
    setTile(edit, 'tele', 2, 1, { id: 26, number: 7 });
  });
  chooseTool('stretch');
});

test('a part grows through all its layers and says what it covered', () => {
  selectColumns(1, 4);
  drag(along(2, 4));
  const stretched = [1, 2, 3, 3, 3, 9, 11, 0, 0, 0];
  expect([game(), design(), quadColumns()]).toEqual([stretched, stretched, [1, 6, 8]]);
  expect(Object.values(placed('tele'))).toEqual(Array(3).fill({ id: 26, number: 7 }));
  expect(placed('game')['3,7']).toEqual({ id: 1 });
  expect(said()).toMatch(/cost 4 tiles/);
  undo();
  expect([game(), design(), selected().width]).toEqual([BUILT, BUILT, 4]);
  redo();
  expect(selected().width).toBe(6);
});

test('a part that shrinks draws its neighbour along, and keeps one line before the seam', () => {
  selectColumns(1, 4);
  drag(along(3, -5));
  expect([game(), quadColumns(), selected().width]).toEqual([
    [1, 2, 11, 12, 12, 12, 13, 0, 0, 0],
    [1, 2, 8],
    2,
  ]);
});

test('with Shift the near side moves, as far as the edge', () => {
  selectColumns(1, 4);
  drag(along(3, -5), { shift: true });
  const stretched = [2, 3, 9, 9, 11, 12, 13, 0, 0, 0];
  expect([game(), design(), quadColumns(), selected().x]).toEqual([stretched, stretched, [0, 4, 8], 0]);
});

test('without a selection the whole map stretches, and dragging back restores it', () => {
  const before = placed('game');
  drag(along(2, 4));
  const stretched = [1, 2, 3, 3, 3, 9, 11, 12, 13, 0];
  expect([game(), design(), quadColumns()]).toEqual([stretched, stretched, [1, 6, 10]]);
  expect(physicsGrid(requireTab().map, 'tele').width).toBe(52);
  drag(along(4, 2));
  expect([placed('game'), design()]).toEqual([before, BUILT]);
});

test('a drag down repeats a row', () => {
  drag([
    [20, 7],
    [21, 9],
  ]);
  expect(Object.keys(placed('game')).slice(7)).toEqual(['3,7', '3,8', '3,9']);
});

test('it shows while dragging, and Escape leaves nothing', async () => {
  const { map } = requireTab();
  pressAlong(along(0, 1));
  expect(game(shownMap()).slice(0, 3)).toEqual([1, 1, 2]);
  await runCommand('edit.cancel');
  expect(shownMap()).toBe(map);
});

test('floating tiles stretch where they lie', () => {
  chooseTool('select');
  drag([
    [3, 7],
    [4, 7],
  ]);
  drag([
    [3, 7],
    [3, 9],
  ]);
  chooseTool('stretch');
  drag([
    [3, 9],
    [4, 9],
  ]);
  expect(Object.keys(placed('game')).slice(7)).toEqual(['3,9', '4,9']);
});

test('outside the selection nothing stretches', () => {
  selectColumns(1, 4);
  drag(along(6, 9));
  expect([game(), said()]).toEqual([BUILT, expect.stringMatching(/inside the selection/)]);
});

test.each([
  ['the map grows', false, 3],
  ['the map shrinks', false, -2],
  ['a part grows', true, 3],
])('a theme’s outlines are whole and its backdrop gets no warning when %s', (_, isPart, count) => {
  const WALL_END = 25;
  // The tiles inside a wall vary by their place, so only the row with the outline is compared.
  const outline = (map) => {
    const grid = gridOf(map, layersInOrder(map).find(({ name }) => name === 'Hookable').id);
    return Array.from({ length: 12 }, (_tile, x) => idAt(grid, 20 + x, 15));
  };
  startEditor(templateMap('race'));
  chooseTool('select');
  if (isPart)
    drag([
      [22, 10],
      [27, 17],
    ]);
  chooseTool('stretch');
  drag([
    [WALL_END, 15],
    [WALL_END + count, 15],
  ]);
  const { map, history } = requireTab();
  expect(history.position).toBe(1);
  expect(outline(map)).toEqual(outline(previewOf(map, (edit) => applyTheme(edit, 'grass'))));
  expect(said()).not.toContain('parallax');
});

test('the warning about what a stretch cost goes when it is undone', () => {
  chooseTool('select');
  drag([
    [0, 1],
    [2, 3],
  ]);
  chooseTool('stretch');
  drag([
    [1, 2],
    [3, 2],
  ]);
  expect(said()).toContain('The stretch cost');
  undo();
  expect(said()).not.toContain('The stretch cost');
});
