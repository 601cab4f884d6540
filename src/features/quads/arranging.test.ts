import { describe, expect, test } from 'vitest';
import { ENVELOPE_PRESETS, PRESET_IDS } from '../../edit/envelopes/presets.ts';
import { runCommand } from '../../editor/commands/registry.ts';
import { movePointer, pressPointer, releasePointer } from '../../editor/input/pointer.ts';
import { chooseTool } from '../../editor/input/tools.ts';
import { applyEdit, undo } from '../../editor/tabs/editing.ts';
import { select } from '../../editor/tabs/layerSelection.ts';
import { requireTab } from '../../editor/tabs/tabs.ts';
import { projectionOf, setCamera } from '../../editor/view/camera.ts';
import { setClock } from '../../editor/view/clock.ts';
import { readMap, writeMap } from '../../mapfile/index.ts';
import { POSITION_DEFAULTS, evaluateEnvelope } from '../../model/envelope.ts';
import { newGroup, newQuad, newQuadLayer } from '../../model/newRecords.ts';
import { plus } from '../../model/points.ts';
import { boundsOf } from '../../model/quadGeometry.ts';
import type { Point, Quad } from '../../model/records.ts';
import { startEditor } from '../../testing/editorDriver.ts';
import { selectedCorners } from './cornerSelection.ts';
import { drawnSelection } from './quadPicking.ts';
import { applyRepeat } from './quadRepeat.ts';
import { quadBackOut, quadStore, requireQuadLayer, selectQuads, selectedIndices } from './quadSelection.ts';

const box = (x: number, y = 0, width = 100) => newQuad({ x, y, width, height: 100 });
const quads = () => requireQuadLayer().quads;
const sample = (world: Point, shift = false) => ({
  screen: projectionOf().toScreen(world),
  shift,
  alt: true,
  mod: false,
});

function open(all: Quad[]) {
  startEditor();
  const layer = newQuadLayer({ quads: all });
  const group = newGroup({ layerIds: [layer.id] });
  applyEdit('Set up', (edit) => {
    edit.put('layers', layer);
    edit.put('groups', group);
    edit.updateHeader({ groupIds: [...edit.map.header.groupIds, group.id] });
  });
  select(layer.id);
  setCamera({ centerX: 100, centerY: 50, zoom: 1 });
  setClock({ playing: false, timeMs: 0 });
  selectQuads(all.keys());
  return quads();
}

function pull(from: Point, to = from, shift = false) {
  pressPointer(sample(from, shift), 'primary');
  movePointer(sample(to, shift));
  releasePointer(sample(to, shift));
}

describe('repeating', () => {
  test('each copy goes a step, a turn and an offset further, in one undo step', async () => {
    open([box(0)]);
    await runCommand('quad.spin');
    applyRepeat({ copies: 2, stepWorld: { x: 150, y: 10 }, turnDegrees: 90, offsetMs: 500 });
    expect(
      quads().map(({ corners: [{ x, y }], positionEnvelope, colorEnvelope }) => [
        x,
        y,
        positionEnvelope.offsetMs,
        colorEnvelope.offsetMs,
      ]),
    ).toEqual([
      [0, 0, 0, 0],
      [250, 10, 500, 0],
      [400, 120, 1000, 0],
    ]);
    expect(selectedIndices(requireTab())).toEqual([0, 1, 2]);
    undo();
    expect(quads()).toHaveLength(1);
  });

  test('Escape drops the repeat and keeps the selection, and too many copies are refused', async () => {
    const before = open([box(0), box(200)]);
    await runCommand('quad.repeat');
    const { repeat } = quadStore.getState();
    expect(repeat.stepWorld).toEqual({ x: 300, y: 0 });
    expect(() => applyRepeat({ ...repeat, copies: 10_001 })).toThrow(/20,000/);
    quadBackOut();
    expect([quadStore.getState().repeat, selectedIndices(requireTab())]).toEqual([null, [0, 1]]);
    expect(quads()).toBe(before);
  });
});

test('distributing makes the gaps equal, whatever the sizes and the order', async () => {
  open([box(900, 5), box(0, 0), box(110, 400, 300), box(500, 600, 50)]);
  await runCommand('quad.distributeX');
  const places = () => quads().map(({ corners }) => [boundsOf(corners).x, boundsOf(corners).y]);
  expect(places()).toEqual([
    [900, 5],
    [0, 0],
    [250, 400],
    [700, 600],
  ]);
  undo();
  await runCommand('quad.distributeY');
  expect(places()).toEqual([
    [900, 200],
    [0, 0],
    [110, 400],
    [500, 600],
  ]);
});

test.each(PRESET_IDS)('%s moves, loops without a jump, and is reused after saving', async (id) => {
  open([box(0), box(200)]);
  await runCommand(`quad.${id}`);
  const [envelope] = requireTab().map.envelopes.values();
  const use = id === 'pulse' ? 'colorEnvelope' : 'positionEnvelope';
  expect(quads().map((quad) => quad[use].envelope)).toEqual([envelope.id, envelope.id]);
  const at = (share: number) =>
    evaluateEnvelope(envelope, share * ENVELOPE_PRESETS[id].loopMs, POSITION_DEFAULTS);
  expect(at(0.5)).not.toEqual(at(0));
  at(0.99999).forEach((value, channel) =>
    expect(Math.cos(((value - at(0)[channel]) * Math.PI) / 180)).toBeCloseTo(1, 5),
  );
  const saved = writeMap(requireTab().map);
  undo();
  expect(requireTab().map.envelopes.size).toBe(0);

  startEditor(readMap(saved).map);
  select([...requireTab().map.layers.values()].find(({ type }) => type === 'quads').id);
  selectQuads([0]);
  await runCommand(`quad.${id}`);
  expect(requireTab().map.envelopes.size).toBe(1);
  await runCommand(`envelope.add.${id}`);
  expect([...requireTab().map.envelopes.values()].map(({ name }) => name)).toEqual([
    envelope.name,
    `${envelope.name} (1)`,
  ]);
});

describe('selecting corners', () => {
  const picked = () => selectedCorners(requireTab()).map(({ index, corner }) => `${index}.${corner}`);
  const heights = () => quads().map(({ corners }) => corners.map(({ y }) => y));

  test('a box takes corners of any quads, Shift toggles one, and a drag moves only those', () => {
    const before = open([box(0), box(200), box(400)]);
    selectQuads([]);
    chooseTool('quadCorners');
    pull({ x: 50, y: -30 }, { x: 250, y: 30 });
    expect(picked()).toEqual(['0.1', '1.0']);
    pull({ x: 500, y: 100 }, undefined, true);
    pull({ x: 200, y: 0 }, undefined, true);
    expect(picked()).toEqual(['0.1', '2.3']);
    pull({ x: 100, y: 0 }, { x: 100, y: -40 });
    expect(heights()).toEqual([
      [0, -40, 100, 100],
      [0, 0, 100, 100],
      [0, 0, 100, 60],
    ]);
    undo();
    expect([quads(), picked()]).toEqual([before, ['0.1', '2.3']]);
  });

  test('corners that meet are taken together, and the right button cancels their drag', () => {
    const before = open([box(0), box(100)]);
    chooseTool('quadCorners');
    pressPointer(sample({ x: 100, y: 0 }), 'primary');
    movePointer(sample({ x: 100, y: 30 }));
    expect(heights()).toEqual([
      [0, 30, 100, 100],
      [30, 0, 100, 100],
    ]);
    pressPointer(sample({ x: 100, y: 30 }), 'secondary');
    releasePointer(sample({ x: 100, y: 30 }));
    expect(quads()).toBe(before);
  });

  test('Shift+click gathers handles, and those of turning quads follow the pointer', async () => {
    open([box(0), box(200)]);
    await runCommand('quad.spin');
    setClock({ playing: false, timeMs: 700 });
    const drawn = () => drawnSelection(requireTab()).map(({ corners }, at) => corners[at * 3]);
    const [first, second] = drawn();
    pull(first);
    pull(second, undefined, true);
    expect(picked()).toEqual(['0.0', '1.3']);
    pull(first, plus(first, { x: 20, y: 0 }));
    expect(drawn()[1]).toMatchObject({ x: expect.closeTo(second.x + 20, 1), y: expect.closeTo(second.y, 1) });
  });
});
