import { expect, test } from 'vitest';
import { setTile } from '../../edit/tileAccess.ts';
import { transact } from '../../edit/transaction.ts';
import { runCommand } from '../../editor/commands/registry.ts';
import { noticeStore } from '../../editor/shell/notices.ts';
import { undo } from '../../editor/tabs/editing.ts';
import { dropOutdatedNotices } from '../../editor/tabs/outdatedNotices.ts';
import { addTab, requireTab } from '../../editor/tabs/tabs.ts';
import { newMap } from '../../model/newRecords.ts';
import { drag, placed, startEditor } from '../../testing/editorDriver.ts';
import { copyArea, pasteAt, selectArea } from '../../testing/partDriver.ts';
import { takeFreeNumbers } from './renumbering.ts';

dropOutdatedNotices();

/** Two teleports, an entry that leads out of the part, a door with its button, a time penalty and a zone. */
const PART = {
  tele: [
    [26, 1],
    [27, 1],
    [26, 2],
    [27, 2],
    [26, 5],
  ],
  switch: [
    [240, 1],
    [24, 1],
    [79, 1],
  ],
  tune: [[68, 1]],
};
const SETTINGS = ['switch_open 1', 'switch_open 2', 'tune_zone 1 gravity 0'];

function start(rows = PART, settings = SETTINGS) {
  startEditor(
    transact(newMap(), (edit) => {
      edit.updateHeader({ settings });
      for (const [kind, cells] of Object.entries(rows))
        cells.forEach(([id, number], x) => setTile(edit, kind, x, 0, { id, number }));
    }),
  );
}

/** Game is the active one. */
const layerIds = () => [...requireTab().map.grids.keys()].reverse();
const row = (kind, y) =>
  Object.entries(placed(kind)).flatMap(([key, cell]) => (key.endsWith(`,${y}`) ? cell.number : []));
const notices = () => noticeStore.getState().notices;
const pressOffer = () =>
  notices()
    .find(({ action }) => action)
    .action.run();

const ACTIONS = {
  F: () => runCommand('brush.freeNumber'),
  'Next free': () => takeFreeNumbers('tele'),
  'the menu': () => runCommand('brush.renumber'),
};

test.each([
  ...Object.entries({ ...ACTIONS, 'the notice': pressOffer }).map(([name, act]) => [
    `${name} on the brush`,
    async () => {
      await runCommand('edit.paste');
      await act();
      drag([[0, 5]]);
    },
  ]),
  ...Object.entries(ACTIONS).map(([name, act]) => [
    `${name} on the selection`,
    async () => {
      await pasteAt([0, 5]);
      selectArea(layerIds(), [0, 5], [6, 6]);
      await act();
    },
  ]),
  ['the notice after placing', () => pasteAt([0, 5]).then(pressOffer)],
])('%s gives a copy its own numbers and keeps its pairs', async (_, renumberCopy) => {
  start();
  await copyArea(layerIds(), [0, 0], [6, 1]);
  await renumberCopy();
  expect(['tele', 'switch', 'tune'].map((kind) => row(kind, 0))).toEqual([[1, 1, 2, 2, 5], [1, 1, 1], [1]]);
  expect(['tele', 'switch', 'tune'].map((kind) => row(kind, 5))).toEqual([[3, 3, 4, 4, 5], [3, 3, 1], [1]]);
  expect(requireTab().map.header.settings).toEqual([...SETTINGS, 'switch_open 3']);
  expect(notices().filter(({ action, level }) => action || level !== 'info')).toEqual([]);
});

test('the offer for a placed part does nothing once that is undone', async () => {
  start();
  await copyArea(layerIds(), [0, 0], [6, 1]);
  await pasteAt([0, 5]);
  const [{ action }] = notices();
  undo();
  expect(notices()).toEqual([]);
  expect(action.run).toThrow('has changed');
});

test('the offer for a pasted part stays behind with its map', async () => {
  start();
  await copyArea(layerIds(), [0, 0], [6, 1]);
  await runCommand('edit.paste');
  expect(notices()).toHaveLength(1);
  addTab(newMap(), 'other.map');
  expect(notices()).toEqual([]);
});

test('the offer for a pasted part renumbers the brush, also when placed tiles are selected', async () => {
  start();
  await copyArea(layerIds(), [0, 0], [6, 1]);
  await pasteAt([0, 5]);
  await runCommand('edit.paste');
  selectArea(layerIds(), [0, 5], [6, 6]);
  const { map } = requireTab();
  pressOffer();
  expect(requireTab().map).toBe(map);
});

test('the only exit of entries elsewhere keeps its number', async () => {
  start({
    tele: [
      [26, 1],
      [26, 2],
      [27, 1],
      [27, 2],
    ],
  });
  selectArea(layerIds(), [2, 0], [3, 1]);
  await runCommand('brush.freeNumber');
  expect([row('tele', 0), notices()[0].message]).toEqual([
    [1, 2, 1, 2],
    expect.stringMatching(/^Nothing was/),
  ]);
});

test('renumbered zones keep their settings', () => {
  start(
    {
      tune: [
        [68, 1],
        [68, 1],
        [68, 2],
      ],
    },
    ['tune_zone 1 gravity 0', 'tune_zone 2 gravity 2'],
  );
  selectArea(layerIds(), [1, 0], [2, 1]);
  takeFreeNumbers('tune');
  expect(row('tune', 0)).toEqual([1, 3, 2]);
  expect(requireTab().map.header.settings).toEqual([
    'tune_zone 1 gravity 0',
    'tune_zone 2 gravity 2',
    'tune_zone 3 gravity 0',
  ]);
});

test('a notice names the new numbers, and one that nothing changed goes with the next edit or map', async () => {
  const said = () => notices().map(({ message }) => message);
  start();
  await copyArea(layerIds(), [0, 0], [6, 1]);
  await pasteAt([0, 5]);
  selectArea(layerIds(), [0, 5], [6, 6]);
  await ACTIONS.F();
  expect(said()).toEqual(['Renumbered tele 1 → 3, 2 → 4; switch 1 → 3.']);
  for (const goOn of [() => runCommand('brush.flipX'), () => addTab(newMap(), 'other.map')]) {
    await ACTIONS.F();
    expect(said()).toEqual([expect.stringContaining('Nothing was renumbered')]);
    await goOn();
    expect(said()).toEqual([]);
  }
});
