import { expect, test } from 'vitest';
import { makeCell } from '../model/cells.ts';
import { GridDraft } from '../model/gridDraft.ts';
import { emptyGrid } from '../model/tileGrid.ts';
import { withoutHidden } from './occlusion.ts';

// Ten pixels a tile, and the view reaches two tiles past the layer.
const world = { x: -64, y: 0, width: 320, height: 128 };
const view = { world, shown: world, targetPixels: { width: 100, height: 40 }, scissor: null };
const sky = { type: 'quads', view };
const sprites = { type: 'sprites', view };

function layer(drawing, changes = {}) {
  const rows = drawing.split(' ');
  const draft = new GridDraft(emptyGrid('design', rows[0].length, rows.length));
  rows.forEach((row, y) => row.split('').forEach((id, x) => draft.set(x, y, makeCell({ id: Number(id) }))));
  return { type: 'tiles', view, grid: draft.finish(), isOpaque: (id) => id === 1, ...changes };
}

const scissors = (...draws) => withoutHidden(draws).map((draw) => draw.view.scissor);

test('a layer is clipped to the gaps in the opaque tiles before it', () => {
  const cave = layer('111111 102111 111011 111111');
  expect(scissors(sky, cave)).toEqual([{ x: 29, y: 9, width: 32, height: 22 }, null]);
  expect(scissors(sky, layer('111111 011111 111111 111111'))[0]).toEqual({
    x: 0,
    y: 9,
    width: 31,
    height: 12,
  });
  expect(scissors(sky, layer('111011'), cave)[0]).toEqual({ x: 49, y: 9, width: 12, height: 22 });
});

test('what is wholly hidden is not drawn, apart from sprites', () => {
  const wall = layer('11 11');
  expect(withoutHidden([sky, sprites, wall, sky])).toEqual([sprites, wall, sky]);
});

test('a clipped or see-through layer hides nothing', () => {
  const scissor = { x: 0, y: 0, width: 50, height: 40 };
  expect(scissors(sky, layer('11 11', { view: { ...view, scissor } }))).toEqual([null, scissor]);
  expect(scissors(sky, layer('11 11', { isOpaque: undefined }))).toEqual([null, null]);
});
