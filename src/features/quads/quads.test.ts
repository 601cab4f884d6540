import { describe, expect, test } from 'vitest';
import { plus } from '../../model/points.ts';
import { drag, selectPhysics, startEditor } from '../../testing/editorDriver.ts';
import { ignoreMemberIds } from '../../testing/ignoreMemberIds.ts';
import { reorderQuads } from '../../edit/quads/quadList.ts';
import { sliced, squared, withImageAspect } from '../../edit/quads/quadShapes.ts';
import { newGroup, newMap, newQuad, newQuadLayer } from '../../model/newRecords.ts';
import {
  boundsOfQuads,
  centerOf,
  quadHolds,
  rotationAbout,
  sampleQuad,
  transformed,
} from '../../model/quadGeometry.ts';
import { Curve, type Envelope, type Point, type Quad } from '../../model/records.ts';
import { rectRegion } from '../../model/region.ts';
import { clipboardServices, copy, cut, paste } from '../../editor/clipboard/clipboard.ts';
import { runCommand } from '../../editor/commands/registry.ts';
import { applyEdit, redo, undo } from '../../editor/tabs/editing.ts';
import { activePlacement, select } from '../../editor/tabs/layerSelection.ts';
import { noticeStore } from '../../editor/shell/notices.ts';
import { preferenceStore } from '../../editor/shell/preferences.ts';
import { addTab, requireTab, updateTab } from '../../editor/tabs/tabs.ts';
import { movePointer, pressPointer, releasePointer } from '../../editor/input/pointer.ts';
import { cameraStore, projectionOf, setCamera } from '../../editor/view/camera.ts';
import { setClock } from '../../editor/view/clock.ts';
import { handlesOf } from './quadHandles.ts';
import { drawnSelection } from './quadPicking.ts';
import { editAndSelect, requireQuadLayer, selectQuads, selectedIndices } from './quadSelection.ts';
import version1Clipboard from './version1Clipboard.json';

ignoreMemberIds();

const box = (x = 0, y = 0) => newQuad({ x, y, width: 200, height: 100 });
const SPIN: Envelope = {
  id: 'envelope:0',
  name: 'Spin',
  channels: 3,
  synchronized: true,
  points: [0, 1].map((key) => ({
    timeMs: key * 1000,
    curve: Curve.linear,
    values: [key * 600, 0, key * 60, 0],
    tangents: null,
  })),
};
const spinning = (): Quad => ({ ...box(), positionEnvelope: { envelope: SPIN.id, offsetMs: 250 } });

function open(quads: Quad[], placement = {}) {
  startEditor();
  const layer = newQuadLayer({ quads });
  const group = newGroup({ ...placement, layerIds: [layer.id] });
  applyEdit('Set up', (edit) => {
    edit.put('layers', layer);
    edit.put('groups', group);
    edit.put('envelopes', SPIN);
    edit.updateHeader({ groupIds: [...edit.map.header.groupIds, group.id], envelopeIds: [SPIN.id] });
  });
  select(layer.id);
  setCamera({ centerX: 100, centerY: 50, zoom: 1 });
  setClock({ playing: false, timeMs: 250 });
  return layer.id;
}

const sample = (world: Point, keys = {}) => ({
  screen: projectionOf(activePlacement(requireTab())).toScreen(world),
  shift: false,
  alt: false,
  mod: false,
  ...keys,
});
function pull(from: Point, to = from, keys = {}) {
  pressPointer(sample(from, keys), 'primary');
  releasePointer(sample(to, keys));
}
const quads = () => requireQuadLayer().quads;
const near = ({ x, y }: Point) => ({ x: expect.closeTo(x, 1), y: expect.closeTo(y, 1) });
const handle = (kind: string) => handlesOf(requireTab()).findLast((found) => found.kind === kind)!.at;

let text = '';
clipboardServices.provide({
  write: async (written) => void (text = written),
  read: async () => ({ text, files: [] }),
});

test.each(['x', 'y'] as const)(
  'flipping rotated, sliced and several quads in %s gives their mirror image',
  async (axis) => {
    const turned = transformed(box(), rotationAbout({ x: 0, y: 0 }, 0.5));
    const slice = sliced(box(300), [
      { x: 310, y: 5 },
      { x: 330, y: 90 },
      { x: 480, y: 30 },
      { x: 400, y: 70 },
    ]);
    const before = [turned, slice, box(-400, 80)];
    open(before);
    await runCommand('quad.selectAll');
    await runCommand(`quad.flip${axis.toUpperCase()}`);
    const middle = centerOf(boundsOfQuads(before))[axis];
    before.forEach((quad, at) => {
      for (const point of [
        quad.pivot,
        plus(quad.pivot, { x: -30, y: 9 }),
        plus(quad.pivot, { x: 20, y: -9 }),
      ]) {
        const mirrored = { ...point, [axis]: 2 * middle - point[axis] };
        const { u, v } = sampleQuad(quad, point);
        expect(quadHolds(quads()[at], mirrored)).toBe(true);
        expect(sampleQuad(quads()[at], mirrored)).toMatchObject({
          u: expect.closeTo(u, 2),
          v: expect.closeTo(v, 2),
        });
      }
    });
  },
);

describe('handles', () => {
  test.each([0.2, 1, 4].flatMap((zoom) => ['corner', 'pivot', 'key'].map((kind) => [kind, zoom] as const)))(
    'a %s of an animated quad in a parallax group follows the pointer at zoom %d',
    (kind, zoom) => {
      open([spinning()], { parallax: { x: 30, y: 60 }, offset: { x: 70, y: -20 } });
      setCamera({ zoom });
      pull({ x: 420, y: 60 });
      expect(selectedIndices(requireTab())).toEqual([0]);
      const [before] = drawnSelection(requireTab());
      const to = plus(handle(kind), { x: 41, y: 33 });
      pull(handle(kind), to, { shift: kind === 'pivot' });
      expect(handle(kind)).toMatchObject(near(to));
      if (kind === 'pivot')
        expect(drawnSelection(requireTab())[0].corners[0]).toMatchObject(near(before.corners[0]));
      undo();
      expect(quads()).toEqual([spinning()]);
    },
  );

  test.each([
    [false, 380, 190],
    [true, 400, 150],
  ])('a frame corner scales (Shift: %s)', (shift, width, height) => {
    open([box()]);
    selectQuads([0]);
    pull(handle('scale'), plus(handle('scale'), { x: 200, y: 50 }), { shift });
    expect(boundsOfQuads(quads())).toEqual({ x: 0, y: 0, width, height });
  });

  test('R rotates until a click, and the right button cancels', async () => {
    open([box()]);
    selectQuads([0]);
    for (const button of ['secondary', 'primary'] as const) {
      expect(quads()).toEqual([box()]);
      movePointer(sample({ x: 300, y: 50 }));
      await runCommand('quad.rotate');
      movePointer(sample({ x: 100, y: 250 }));
      pressPointer(sample({ x: 100, y: 250 }), button);
      releasePointer(sample({ x: 100, y: 250 }));
    }
    expect(quads()[0].corners[0]).toMatchObject({ x: 150, y: -50 });
  });

  test('Shift on a corner moves its texture', () => {
    open([box()]);
    selectQuads([0]);
    pull({ x: 0, y: 0 }, { x: -50, y: 0 }, { shift: true });
    expect(quads()[0].corners.map(({ x, u }) => [x, u])).toEqual([
      [0, 0.25],
      [200, 1],
      [0, 0],
      [200, 1],
    ]);
  });

  test.each([
    [false, false, 300],
    [true, false, 297],
    [false, true, 300],
  ])('moves snap to quads (Alt: %s, grid: %s)', (alt, showGrid, right) => {
    open([box(), box(300, 200)]);
    preferenceStore.setState({ showGrid });
    pull({ x: 20, y: 10 }, { x: 117, y: -110 }, { alt });
    expect(quads()[0].corners[1]).toMatchObject({ x: right, y: showGrid ? -128 : -120 });
  });
});

test('clicks cycle through a pile, a box takes pivots, and Escape lets go', async () => {
  open([box(), box(20), box(400)]);
  const selections = [0, 1].map(() => (pull({ x: 60, y: 30 }), selectedIndices(requireTab())));
  expect(selections).toEqual([[1], [0]]);
  pull({ x: 600, y: 200 }, { x: 110, y: 0 });
  expect(selectedIndices(requireTab())).toEqual([1, 2]);
  await runCommand('edit.cancel');
  expect(selectedIndices(requireTab())).toEqual([]);
});

test.each([
  ['front', [0, 3, 1, 2]],
  ['forward', [0, 3, 1, 2]],
  ['backward', [1, 2, 0, 3]],
  ['back', [1, 2, 0, 3]],
] as const)('reordering %s keeps the selection', (to, order) => {
  open([0, 1, 2, 3].map((x) => box(x)));
  editAndSelect('', (edit, id) => reorderQuads(edit, id, [1, 2], to));
  expect(quads().map(({ corners }) => corners[0].x)).toEqual(order);
  expect(drawnSelection(requireTab())).toEqual([box(1), box(2)]);
});

test('squaring and aspect ratio keep a flipped picture flipped', () => {
  const flipped = transformed(box(), ({ x, y }) => ({ x, y: -y }));
  expect(squared(flipped)).toEqual(flipped);
  expect(withImageAspect(flipped, { width: 64, height: 16 }).corners[3]).toMatchObject({ x: 200, y: -50 });
});

describe('the clipboard', () => {
  test('brings an envelope to another map once, and refuses damage', async () => {
    open([spinning()]);
    selectQuads([0]);
    await copy();
    const other = newMap();
    addTab(other, 'other.map');
    select([...other.layers.keys()][0]);
    for (const _ of [1, 2]) await paste({ text, files: [] });
    const { map } = requireTab();
    const [id] = map.header.envelopeIds;
    expect([...map.envelopes.values()]).toEqual([{ ...SPIN, id }]);
    expect(quads()[2].positionEnvelope).toEqual({ envelope: id, offsetMs: 250 });
    await expect(paste({ text: text.replace('"u":1', '"u":"1"'), files: [] })).rejects.toThrow('damaged');
    expect(requireTab().map).toBe(map);
  });

  test('a cut region brings its quads, mirrored with the tiles', async () => {
    const layerId = open([box(), box(900)]);
    selectPhysics('game');
    updateTab({ selectedTiles: rectRegion({ x: 0, y: 0, width: 10, height: 4 }) });
    await runCommand('quad.withRegions');
    await cut();
    await paste({ text, files: [] });
    await runCommand('brush.flipX');
    drag([[0, 10]]);
    select(layerId);
    expect(quads().map(({ corners: [{ x, y }] }) => [x, y])).toEqual([
      [900, 0],
      [320, 320],
    ]);
  });
});

test('a corner takes along the selected quads that meet there, and no others', () => {
  open([box(), box(200), box(200, 100)]);
  selectQuads([0, 1]);
  pull({ x: 200, y: 100 }, { x: 230, y: 140 }, { alt: true });
  expect(quads()[0].corners[3]).toMatchObject(near({ x: 230, y: 140 }));
  expect(quads()[1].corners[2]).toMatchObject(near({ x: 230, y: 140 }));
  expect(quads()[1].corners[0]).toMatchObject({ x: 200, y: 0 });
  expect(quads()[2]).toEqual(box(200, 100));
});

const lefts = () => quads().map(({ corners }) => corners[0].x);

test('the selection follows its quad through undo and redo', async () => {
  open([box(0), box(1), box(2)]);
  selectQuads([0]);
  await runCommand('quad.front');
  undo();
  redo();
  expect(selectedIndices(requireTab())).toEqual([2]);
  undo();
  await runCommand('quad.delete');
  expect(lefts()).toEqual([1, 2]);
});

test('a drag keeps its quad when another edit reorders the layer', () => {
  const layerId = open([box(0), box(1000)]);
  pressPointer(sample({ x: 40, y: 20 }), 'primary');
  movePointer(sample({ x: 60, y: 20 }, { alt: true }));
  applyEdit('Elsewhere', (edit) => void reorderQuads(edit, layerId, [0], 'front'));
  releasePointer(sample({ x: 90, y: 20 }, { alt: true }));
  expect(lefts()).toEqual([1000, 50]);
});

test('copied quads of version 1 paste as quads of their own, and are copied without ids', async () => {
  open([]);
  await paste({ text: JSON.stringify(version1Clipboard), files: [] });
  expect(selectedIndices(requireTab())).toEqual([0, 1]);
  selectQuads([1]);
  expect(selectedIndices(requireTab())).toEqual([1]);
  await copy();
  expect(text).not.toMatch(/"(quad|key):/);
});

describe('a motion key that two quads share', () => {
  const resting = (x: number): Quad => ({
    ...box(x),
    positionEnvelope: { envelope: SPIN.id, offsetMs: -250 },
  });
  const keys = () => requireTab().map.envelopes.get(SPIN.id)!.points;

  test.each([8, 10, 14])('stays when a drag begins %d px beside the pivot', (missPx) => {
    open([resting(0), resting(2000)]);
    selectQuads([0]);
    const from = plus(quads()[0].pivot, { x: missPx / projectionOf().screenPerWorld, y: 0 });
    pull(from, plus(from, { x: 50, y: 0 }), { alt: true });
    expect(keys()).toEqual(SPIN.points);
    expect(lefts()).toEqual([50, 2000]);
  });

  test('moves by its ring, with a word about the other quad', () => {
    open([resting(0), resting(2000)]);
    selectQuads([0]);
    pull(handle('key'), plus(handle('key'), { x: 50, y: 0 }), { alt: true });
    expect(keys()[1].values[0]).toBe(650);
    expect(noticeStore.getState().notices[0].message).toContain('1 other quad');
  });
});

test('one finger pans over quads until their tool is chosen', async () => {
  open([box()]);
  const swipe = () => {
    const to = sample({ x: 90, y: 20 }, { alt: true });
    pressPointer(sample({ x: 40, y: 20 }), 'finger');
    releasePointer(to);
  };
  swipe();
  expect([lefts(), cameraStore.getState().camera.centerX]).toEqual([[0], expect.closeTo(50)]);
  await runCommand('tool.quads');
  swipe();
  expect(lefts()).toEqual([50]);
});
