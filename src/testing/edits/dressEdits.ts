import fc from 'fast-check';
import { gridShifts } from '../../edit/dress/gridLayers.ts';
import { dress, followPhysics, learnStyle, mendRegion } from '../../edit/dress/index.ts';
import { makeCell } from '../../model/cells.ts';
import { physicsLayer } from '../../model/document.ts';
import { rectRegion } from '../../model/region.ts';
import { randomEdit, within, type RandomEdit } from './randomEdit.ts';

const anyTile = fc.record({ x: fc.nat(20), y: fc.nat(20), id: fc.constantFrom(0, 1, 9) });

const designIn = (map, rect) =>
  [...gridShifts(map)].map(([id, shift]) => ({
    layerIds: [id],
    where: within({ ...rect, x: rect.x + shift.x, y: rect.y + shift.y }),
  }));

const paint = (edit, { x, y, id }) =>
  edit.cells(physicsLayer(edit.map, 'game').id).set(x, y, makeCell({ id }));

export const dressEdits: RandomEdit[] = [
  randomEdit(anyTile, (edit, tile, names) => {
    const area = { x: tile.x, y: tile.y, width: 5, height: 4 };
    paint(edit, tile);
    names(...designIn(edit.map, area));
    dress(edit, [area]);
  }),
  randomEdit(anyTile, (edit, { x, y, id }, names) => {
    const before = edit.settle();
    const style = learnStyle(before, { from: rectRegion({ x: 0, y: 0, width: 40, height: 40 }) });
    names(
      { layerIds: [physicsLayer(before, 'game').id], where: within({ x, y, width: 1, height: 1 }) },
      ...designIn(before, { x: x - 1, y: y - 1, width: 3, height: 3 }),
    );
    paint(edit, { x, y, id });
    followPhysics(edit, before, style);
    mendRegion(edit, style, rectRegion({ x, y, width: 2, height: 2 }));
  }),
];
