import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { addEnvelope } from '../../edit/envelopes/envelopes.ts';
import { setKeyValues } from '../../edit/envelopes/keys.ts';
import { transact } from '../../edit/transaction.ts';
import { readMap, writeMap } from '../../mapfile/index.ts';
import { envelopeOf, layersInOrder } from '../../model/document.ts';
import { newMap } from '../../model/newRecords.ts';
import type { Envelope } from '../../model/records.ts';
import { usedAssetIds } from '../../model/references.ts';
import { corpusPath, hasCorpus, stockMapPath } from '../../testing/corpus.ts';
import { startEditor } from '../../testing/editorDriver.ts';
import { ignoreMemberIds } from '../../testing/ignoreMemberIds.ts';
import { runCommand } from '../../editor/commands/registry.ts';
import { applyEdit, undo } from '../../editor/tabs/editing.ts';
import { requireTab } from '../../editor/tabs/tabs.ts';
import {
  addKeyAtPlayhead,
  duplicateActiveEnvelope,
  editKeys,
  newEnvelope,
  newPresetEnvelope,
  requireEnvelope,
  setLoopMs,
  setSelectedColor,
} from './envelopeActions.ts';
import {
  channelNames,
  scrubTo,
  selectEnvelope,
  selectKeys,
  selectedKeys,
  shownChannels,
} from './envelopeState.ts';
import { pressGraph } from './graphDrags.ts';
import { graphKeyActions } from './graphKeys.ts';
import { graphMarks } from './graphMarks.ts';
import { GraphScale, fitView } from './graphView.ts';

ignoreMemberIds();

const SIZE = { width: 400, height: 200 };
/** A pixel is 10 ms and 1 unit, and value 0 lies at y = 100. */
const scale = new GraphScale({ startMs: 0, spanMs: 4000, top: 100, spanValue: 200 }, SIZE);
const at = (x: number, y: number) => ({ x, y, shift: false, mod: false });
const xKeys = () => requireEnvelope().points.map(({ timeMs, values }) => [timeMs, values[0]]);

function drag(from: [number, number], to: [number, number], end: 'release' | 'cancel' = 'release') {
  const gesture = pressGraph(requireEnvelope(), scale, at(...from));
  gesture.move(at((from[0] + to[0]) / 2, (from[1] + to[1]) / 2));
  gesture.move(at(...to));
  gesture[end]();
}

test('a drag is one step, may pass other keys, and can be rolled back', () => {
  startEditor();
  newEnvelope('position');
  scrubTo(2000);
  addKeyAtPlayhead();
  const { map, history } = requireTab();
  drag([100, 100], [300, 60], 'cancel');
  expect(requireTab().map).toBe(map);
  drag([100, 100], [300, 60]);
  expect(xKeys()).toEqual([
    [0, 0],
    [2000, 0],
    [3000, 40],
  ]);
  expect(selectedKeys()).toEqual([{ index: 2, channel: 0 }]);
  expect(requireTab().history.position).toBe(history.position + 1);
});

test('a box selects keys, and its grips scale them', () => {
  startEditor();
  newEnvelope('position');
  drag([100, 100], [100, 60]);
  drag([150, 20], [-20, 150]);
  expect(selectedKeys()).toHaveLength(6);
  drag([111, 80], [211, 80]);
  drag([100, 49], [100, 9]);
  expect(xKeys()).toEqual([
    [0, 0],
    [2000, 80],
  ]);
});

test('making an envelope for a layer is one undo step', () => {
  startEditor();
  const [layer] = layersInOrder(requireTab().map);
  newEnvelope('colour', () =>
    applyEdit('Assign', (edit) => edit.put('layers', { ...layer, name: 'Tinted' })),
  );
  expect(layersInOrder(requireTab().map)[0].name).toBe('Tinted');
  undo();
  expect(requireTab().map.envelopes.size).toBe(0);
  expect(layersInOrder(requireTab().map)[0]).toEqual(layer);
});

test('8 channels and colour values above 1 survive editing and saving', () => {
  const odd = transact(newMap(), (edit) => {
    const id = addEnvelope(edit, 'colour');
    setKeyValues(edit, id, [{ index: 0, channel: 0 }], [2.5, 1, -0.5, 0.3]);
    edit.put('envelopes', { ...envelopeOf(edit.map, id), channels: 8 });
  });
  startEditor(readMap(writeMap(odd)).map);
  expect(channelNames(requireEnvelope())).toHaveLength(4);
  expect(fitView(requireEnvelope(), [0]).top).toBeGreaterThan(2.5);
  selectKeys([{ index: 0, channel: 0 }]);
  setSelectedColor({ r: 255, g: 0, b: 0, a: 76 });
  const [saved] = readMap(writeMap(requireTab().map)).map.envelopes.values();
  expect(saved.channels).toBe(8);
  expect(saved.points[0].values).toEqual([2.5, 0, -0.5, 307 / 1024]);
});

test.skipIf(!hasCorpus)('the unsorted envelopes of ctf8_2018 can be shown and edited', () => {
  const { map } = readMap(readFileSync(corpusPath('maps/ctf8_2018.map')!));
  const times = () => requireEnvelope().points.map(({ timeMs }) => timeMs);
  startEditor(map);
  const isUnsorted = ({ points }: Envelope) =>
    points.some((key, index) => key.timeMs < points[index - 1]?.timeMs);
  expect([...map.envelopes.values()].some(isUnsorted)).toBe(true);
  for (const id of map.header.envelopeIds) {
    selectEnvelope(id);
    const before = times();
    const fitted = new GraphScale(fitView(requireEnvelope(), shownChannels(requireEnvelope())), SIZE);
    graphKeyActions(requireEnvelope(), fitted).a(false);
    const { keys } = graphMarks(requireEnvelope(), fitted);
    expect(keys.filter(({ x, y }) => !(x > 0 && x < SIZE.width && y > 0 && y < SIZE.height))).toEqual([]);
    editKeys('Set', (edit, envelopeId, refs) => setKeyValues(edit, envelopeId, refs, [0.5]));
    expect(times()).toEqual(before);
    addKeyAtPlayhead();
    expect(times()).toHaveLength(before.length + 1);
  }
  const edited = requireTab().map;
  expect(readMap(writeMap(edited)).map.envelopes).toEqual(edited.envelopes);
});

test('an envelope without keys takes a neutral first one', () => {
  startEditor(
    transact(newMap(), (edit) => {
      const id = addEnvelope(edit, 'colour');
      edit.put('envelopes', { ...envelopeOf(edit.map, id), points: [] });
    }),
  );
  expect(Object.values(fitView(requireEnvelope(), [0])).every(Number.isFinite)).toBe(true);
  addKeyAtPlayhead();
  expect(requireEnvelope().points).toMatchObject([{ timeMs: 0, values: [1, 1, 1, 1] }]);
});

test('removing unused envelopes keeps the used ones, and unused images', async () => {
  const { map } = readMap(new Uint8Array(readFileSync(stockMapPath('maps/dm1.map'))));
  startEditor(map);
  applyEdit('Add', (edit) => {
    addEnvelope(edit, 'colour');
    edit.put('images', { ...[...map.images.values()][0], id: 'image:spare' });
    edit.updateHeader({ imageIds: [...map.header.imageIds, 'image:spare'] });
  });
  await runCommand('envelope.removeUnused');
  const { envelopeIds, imageIds } = requireTab().map.header;
  expect(envelopeIds).toEqual(map.header.envelopeIds.filter((id) => usedAssetIds(map).has(id)));
  expect([envelopeIds.length > 0, imageIds.includes('image:spare')]).toEqual([true, true]);
  await expect(runCommand('envelope.removeUnused')).rejects.toThrow('not available');
});

test('selected keys follow an undo, and do not pass to another envelope', () => {
  startEditor();
  newEnvelope('position');
  startEditor(readMap(writeMap(requireTab().map)).map);
  drag([0, 100], [200, 60]);
  expect(selectedKeys()).toEqual([{ index: 1, channel: 0 }]);
  undo();
  expect(selectedKeys()).toEqual([{ index: 0, channel: 0 }]);
  duplicateActiveEnvelope();
  selectKeys([{ index: 0, channel: 0 }]);
  undo();
  expect(selectedKeys()).toEqual([]);
});

test('another loop length moves the keys in proportion, and changes nothing else', () => {
  startEditor();
  newPresetEnvelope('drift');
  const { points } = requireEnvelope();
  setLoopMs(7000);
  expect(requireEnvelope().points).toEqual(points.map((key, at) => ({ ...key, timeMs: 3500 * at })));
});
