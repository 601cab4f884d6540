import { beforeEach, expect, test } from 'vitest';
import { setTile } from '../../edit/tileAccess.ts';
import { newSource } from '../../edit/sounds.ts';
import { transact } from '../../edit/transaction.ts';
import { runCommand } from '../../editor/commands/registry.ts';
import { undo } from '../../editor/tabs/editing.ts';
import { select } from '../../editor/tabs/layerSelection.ts';
import { requireTab } from '../../editor/tabs/tabs.ts';
import { writeMap } from '../../mapfile/index.ts';
import { physicsLayer } from '../../model/document.ts';
import { newGroup, newMap, newQuad, newQuadLayer, newSoundLayer } from '../../model/newRecords.ts';
import { drag, placed, startEditor } from '../../testing/editorDriver.ts';
import '../../testing/partDriver.ts';
import { brushStore } from './brushState.ts';
import { turnSelectedTiles } from './tileSelection.ts';

/** The group is offset by a tile, so its things are seen one tile to the left. */
const onTile = (x, y) => ({ x: (x + 1) * 32 + 16, y: y * 32 + 16 });
const quadOn = (x, y) => ({ ...newQuad({ x: 0, y: 0, width: 8, height: 8 }), pivot: onTile(x, y) });
const flowers = newQuadLayer({ quads: [quadOn(2, 2), quadOn(12, 2)] });
const river = newSoundLayer({
  sources: [{ ...newSource(onTile(2, 2)), shape: { type: 'rectangle', width: 9, height: 3 } }],
});
const start = transact(newMap(), (edit) => {
  const group = newGroup({ offset: { x: 32, y: 0 }, layerIds: [flowers.id, river.id] });
  for (const layer of [flowers, river]) edit.put('layers', layer);
  edit.put('groups', group);
  edit.updateHeader({ groupIds: [...edit.map.header.groupIds, group.id] });
  setTile(edit, 'game', 2, 2, { id: 1 });
});

const pivots = () =>
  requireTab()
    .map.layers.get(flowers.id)
    .quads.map(({ pivot }) => pivot);
const sources = () => requireTab().map.layers.get(river.id).sources;

beforeEach(async () => {
  startEditor(start);
  await runCommand('tiles.selectPart');
  drag([
    [2, 2],
    [5, 3],
  ]);
});

test('quads and sources move with the part in one step, and those that it passes stay', async () => {
  drag([
    [3, 3],
    [8, 3],
    [13, 3],
  ]);
  await runCommand('selection.nudgeDown');
  expect([pivots(), sources()[0].position]).toEqual([[onTile(12, 3), onTile(12, 2)], onTile(12, 3)]);
  undo();
  undo();
  expect(writeMap(requireTab().map)).toEqual(writeMap(start));
});

test('they stay on their tile through turns and flips', () => {
  for (const turn of ['clockwise', 'flipX', 'clockwise', 'flipY', 'clockwise']) {
    turnSelectedTiles(turn);
    const [x, y] = Object.keys(placed('game'))[0].split(',').map(Number);
    expect([pivots()[0], sources()[0].position]).toEqual([onTile(x, y), onTile(x, y)]);
  }
  expect(sources()[0].shape).toEqual({ type: 'rectangle', width: 3, height: 9 });
});

test('cutting a floating part takes its own quads, and none that it covers', async () => {
  drag([
    [3, 3],
    [12, 3],
  ]);
  await runCommand('edit.cut');
  expect([pivots(), sources()]).toEqual([[onTile(12, 2)], []]);
  await runCommand('edit.paste');
  expect(brushStore.getState().brush.quads[0].quads).toHaveLength(1);
});

test('Delete takes them too', async () => {
  await runCommand('tiles.delete');
  expect([pivots(), sources()]).toEqual([[onTile(12, 2)], []]);
});

test('layers that are not selected keep theirs', async () => {
  select(physicsLayer(start, 'game').id);
  drag([
    [3, 3],
    [8, 3],
  ]);
  await runCommand('tiles.delete');
  expect([pivots(), sources().length]).toEqual([[onTile(2, 2), onTile(12, 2)], 1]);
});
