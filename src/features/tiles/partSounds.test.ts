import { beforeEach, expect, test } from 'vitest';
import { addEnvelope } from '../../edit/envelopes/envelopes.ts';
import { mapOfPart, partOfMap } from '../../edit/parts/partMap.ts';
import { addSound, newSource } from '../../edit/sounds.ts';
import { transact } from '../../edit/transaction.ts';
import { runCommand } from '../../editor/commands/registry.ts';
import { movePointer } from '../../editor/input/pointer.ts';
import { noticeStore } from '../../editor/shell/notices.ts';
import { undo } from '../../editor/tabs/editing.ts';
import { select } from '../../editor/tabs/layerSelection.ts';
import { addTab, requireTab } from '../../editor/tabs/tabs.ts';
import { packBytes, readMap, writeMap } from '../../mapfile/index.ts';
import { unpackBytes } from '../../mapfile/packedBytes.ts';
import { layersInOrder } from '../../model/document.ts';
import { newGroup, newMap, newSoundLayer } from '../../model/newRecords.ts';
import { drag, sampleAt, startEditor } from '../../testing/editorDriver.ts';
import { clipboard, pasteAt } from '../../testing/partDriver.ts';
import { selectSource, selectedSource } from '../sounds/soundState.ts';
import { brushStore, turnCurrentBrush } from './brushState.ts';
import { consequencesOf } from './partRows.ts';

const map = () => requireTab().map;
const soundLayers = (within = map()) => layersInOrder(within).filter((layer) => layer.type === 'sounds');
const positions = (within = map()) =>
  soundLayers(within).flatMap(({ sources }) => sources.map(({ position }) => [position.x, position.y]));
const soundNames = () => Array.from(map().sounds.values(), ({ name }) => name);

/** Its group is offset, so that one source is seen on tile 3,3 and the other far away. */
function mapWithRiver(bytes = [1, 2, 3], fields = {}) {
  return transact(newMap(), (edit) => {
    const near = {
      ...newSource({ x: 164, y: 110 }),
      shape: { type: 'rectangle', width: 90, height: 30 },
      volumeEnvelope: { envelope: addEnvelope(edit, 'volume'), offsetMs: 7 },
    };
    const sound = addSound(edit, 'river', packBytes(Uint8Array.from(bytes)));
    const layer = newSoundLayer({
      name: 'Water',
      sound,
      sources: [near, newSource({ x: 900, y: 900 })],
      ...fields,
    });
    const group = newGroup({ offset: { x: 64, y: 0 }, layerIds: [layer.id] });
    edit.put('layers', layer);
    edit.put('groups', group);
    edit.updateHeader({ groupIds: [...edit.map.header.groupIds, group.id] });
  });
}

async function takePart(command = 'edit.copy') {
  await runCommand('tiles.selectPart');
  drag([
    [2, 2],
    [5, 4],
  ]);
  await runCommand(command);
}

beforeEach(() => startEditor(mapWithRiver()));

test('a part brings its sources, with their layer, sound and envelope, once and in one step', async () => {
  await takePart();
  addTab(newMap(), 'new.map');
  const blank = map();
  await runCommand('edit.paste');
  expect(consequencesOf(requireTab(), brushStore.getState().brush, true)).toEqual(['Adds 1 sound: river.']);
  drag([[12, 22]]);
  undo();
  expect(writeMap(map())).toEqual(writeMap(blank));
  drag([[12, 22]]);
  drag([[22, 22]]);
  const saved = readMap(writeMap(map())).map;
  expect(positions(saved)).toEqual([
    [420, 750],
    [740, 750],
  ]);
  const [{ name, sound, sources }] = soundLayers(saved);
  expect([name, saved.sounds.size, saved.envelopes.size]).toEqual(['Water', 1, 1]);
  expect([...unpackBytes(saved.sounds.get(sound).data)]).toEqual([1, 2, 3]);
  expect(sources[1].volumeEnvelope).toEqual({ envelope: saved.header.envelopeIds[0], offsetMs: 7 });
});

test.each([
  [[1, 2, 3], ['river']],
  [
    [4, 5, 6],
    ['river', 'river (1)'],
  ],
])('in a map whose sound of that name is %j, the sounds become %j', async (bytes, names) => {
  await takePart();
  await pasteAt([12, 22], mapWithRiver(bytes));
  expect(soundNames()).toEqual(names);
  expect(soundLayers()).toHaveLength(names.length);
});

test('a map with 64 sounds gets the sources without their sound, and says so', async () => {
  await takePart();
  const full = transact(newMap(), (edit) => {
    for (let at = 0; at < 64; at++) addSound(edit, `s${at}`, packBytes(Uint8Array.of(at)));
  });
  await pasteAt([12, 22], full);
  expect(soundLayers()).toMatchObject([{ sound: null, sources: { length: 1 } }]);
  expect(noticeStore.getState().notices.at(-1).message).toMatch(/no room for "river"/);
});

test('cut sources leave, and turn with the part', async () => {
  await takePart('edit.cut');
  expect(positions()).toEqual([[900, 900]]);
  await runCommand('edit.paste');
  turnCurrentBrush('clockwise');
  drag([[0, 0]]);
  expect(soundLayers()[0].sources[1]).toMatchObject({
    position: { x: 114, y: 36 },
    shape: { width: 30, height: 90 },
  });
});

test('after a paste, the next copy takes the sources too', async () => {
  await takePart();
  await pasteAt([12, 22], newMap());
  expect(requireTab().selectedIds).toContain(soundLayers()[0].id);
});

test('a map as a part keeps its sources, except those that the game does not play', () => {
  expect(positions(mapOfPart(partOfMap(map())))).toEqual([
    [100, 110],
    [836, 900],
  ]);
  expect(partOfMap(mapWithRiver([1], { legacy: true })).sounds).toEqual([]);
});

test.each([
  ['"type":"rectangle"', '"type":"star"'],
  ['"sound":0', '"sound":1'],
  ['"falloff":80', '"falloff":"x"'],
])('a copy with %s changed to %s is refused', async (from, to) => {
  await takePart();
  clipboard.text = clipboard.text.replace(from, to);
  await expect(runCommand('edit.paste')).rejects.toThrow(/damaged/);
});

test('a single source is cut, and pasted under the pointer with its sound', async () => {
  select(soundLayers()[0].id);
  selectSource(0);
  await runCommand('edit.cut');
  expect(positions()).toEqual([[900, 900]]);
  addTab(newMap(), 'new.map');
  movePointer(sampleAt([4, 5]));
  await runCommand('edit.paste');
  expect([positions(), soundNames(), map().envelopes.size]).toEqual([[[144, 176]], ['river'], 1]);
  expect(selectedSource(requireTab()).index).toBe(0);
});

test('the arrows nudge a source, until Escape lets go of it', async () => {
  select(soundLayers()[0].id);
  selectSource(1);
  await runCommand('selection.nudgeLeft');
  await runCommand('selection.nudgeDownFar');
  expect(positions()).toEqual([
    [164, 110],
    [899, 932],
  ]);
  await runCommand('edit.cancel');
  expect(selectedSource(requireTab())).toBeUndefined();
});
