import { beforeEach, expect, test } from 'vitest';
import { runCommand } from '../../editor/commands/registry.ts';
import { setTile } from '../../edit/tileAccess.ts';
import { transact } from '../../edit/transaction.ts';
import { noticeStore } from '../../editor/shell/notices.ts';
import { select } from '../../editor/tabs/layerSelection.ts';
import { layersInOrder } from '../../model/document.ts';
import { addTab, requireTab } from '../../editor/tabs/tabs.ts';
import { writeMap } from '../../mapfile/index.ts';
import { newMap } from '../../model/newRecords.ts';
import { drag, placed, startEditor } from '../../testing/editorDriver.ts';
import { pasteAt, stockMap } from '../../testing/partDriver.ts';
import { brushStore } from './brushState.ts';
import { chooseTarget } from './holdBrush.ts';
import { rowsOf } from './partRows.ts';

const rows = () => rowsOf(requireTab(), brushStore.getState().brush, true);
const targets = () => rows().map(({ target }) => target);

beforeEach(async () => {
  startEditor(stockMap('dm1'));
  await runCommand('tiles.selectPart');
  drag([
    [8, 20],
    [28, 34],
  ]);
  await runCommand('edit.copy');
  await runCommand('edit.paste');
});

test.each([
  ['a new map', newMap],
  ['another map', () => stockMap('ctf5')],
])('a part in hand goes into %s as if it had been pasted there, copy after copy', async (_, open) => {
  addTab(open(), 'carried.map');
  expect(targets()).not.toContain(null);
  drag([[2, 2]]);
  drag([[24, 20]]);
  const carried = writeMap(requireTab().map);
  await pasteAt([2, 2], open());
  drag([[24, 20]]);
  expect(carried).toEqual(writeMap(requireTab().map));
});

test('a map keeps its selected layers and the choices made in it while the part is elsewhere', async () => {
  chooseTarget('pieces', rows()[0].index, null);
  const before = [requireTab().id, requireTab().selectedIds, targets()];
  addTab(newMap(), 'new.map');
  await runCommand('file.nextMap');
  expect([requireTab().id, requireTab().selectedIds, targets()]).toEqual(before);
});

test('in a map where a quad layer is active, it finds its layers once a tile layer is chosen', () => {
  const map = newMap();
  const [sky, game] = layersInOrder(map);
  addTab(map, 'new.map', { selectedIds: [sky.id] });
  select(game.id);
  expect(targets()).not.toContain(null);
});

const leftovers = () => noticeStore.getState().notices.find(({ key }) => key === 'leftovers');

test('what other layers still have in the place of a part is named, and cleared on request', async () => {
  const wired = transact(newMap(), (edit) => {
    for (const x of [1, 2, 3]) setTile(edit, 'tele', x, 5, { id: 27, number: 1 });
  });
  await pasteAt([2, 2], wired);
  const game = placed('game');
  expect(leftovers().message).toBe('Where the part lies, the map still has 2 tiles in Tele.');
  leftovers().action.run();
  expect([Object.keys(placed('tele')), placed('game')]).toEqual([['1,5'], game]);
});

test('a part that lands on nothing else offers no clearing', async () => {
  await pasteAt([2, 2], newMap());
  expect(leftovers()).toBeUndefined();
});

test('a backdrop is not offered for clearing', async () => {
  await pasteAt([22, 8], stockMap('Gold Mine'));
  expect(leftovers().message).toMatch(/Ground/);
  expect(leftovers().message).not.toMatch(/Background/);
});
