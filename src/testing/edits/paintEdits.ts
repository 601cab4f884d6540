import fc from 'fast-check';
import { setTile } from '../../edit/tileAccess.ts';
import { copyBrush, makeBrush, turnBrush } from '../../edit/tiles/brush.ts';
import { DEFAULT_PAINT, eraseRegion, fillRegion, stampBrush } from '../../edit/tiles/paint.ts';
import { DEFAULT_VALUES, cellWithValues, setPlacedValue } from '../../edit/tiles/values.ts';
import { gridOf } from '../../model/document.ts';
import { PHYSICS_KINDS } from '../../model/records.ts';
import { rectRegion } from '../../model/region.ts';
import {
  anyIndex,
  anyRect,
  anyTurn,
  itemAtIndex,
  randomEdit,
  tileLayerAtIndex,
  type RandomEdit,
} from './randomEdit.ts';
import { moveRegion, replaceTiles, turnInPlace } from '../../edit/tiles/regionEdits.ts';
import { ellipseRegion, outlineOf } from '../../edit/tiles/shapes.ts';
import { tileUses } from '../../model/tileSearch.ts';

export const paintEdits: RandomEdit[] = [
  randomEdit(
    fc.record({ kind: fc.constantFrom(...PHYSICS_KINDS), id: fc.nat(255), at: anyRect }),
    (edit, { kind, id, at }) => setTile(edit, kind, at.x, at.y, { id }),
  ),
  randomEdit(
    fc.record({
      layer: anyIndex,
      id: fc.constantFrom(1, 5, 9, 26, 28, 68, 77),
      rect: anyRect,
      destructive: fc.boolean(),
    }),
    (edit, { layer, id, rect, destructive }) => {
      const layerId = tileLayerAtIndex(edit.map, layer);
      const { kind } = gridOf(edit.map, layerId);
      const brush = makeBrush(kind, { width: 1, height: 1 }, () => cellWithValues(kind, id, DEFAULT_VALUES));
      fillRegion(edit, [layerId], brush, rectRegion(rect), rect, { ...DEFAULT_PAINT, destructive });
    },
  ),
  randomEdit(fc.record({ from: anyRect, to: anyRect, turn: anyTurn }), (edit, { from, to, turn }) => {
    const layerIds = [...edit.map.grids.keys()];
    stampBrush(edit, layerIds, turnBrush(copyBrush(edit.map, layerIds, from), turn), to);
  }),
  randomEdit(fc.record({ layer: anyIndex, rect: anyRect }), (edit, { layer, rect }) =>
    eraseRegion(edit, [tileLayerAtIndex(edit.map, layer)], rectRegion(rect)),
  ),
  randomEdit(
    fc.record({
      name: fc.constantFrom('tele', 'switch', 'force', 'angle', 'tune'),
      value: fc.nat(255),
      rect: anyRect,
    }),
    (edit, { name, value, rect }) => {
      for (const layerId of edit.map.grids.keys())
        setPlacedValue(edit, layerId, rectRegion(rect), name, value);
    },
  ),
  randomEdit(fc.record({ rect: anyRect, by: anyRect }), (edit, { rect, by }) =>
    moveRegion(
      edit,
      [...edit.map.grids.keys()],
      ellipseRegion(rect),
      { x: by.x - 20, y: by.y - 20 },
      DEFAULT_PAINT,
    ),
  ),
  randomEdit(fc.record({ layer: anyIndex, rect: anyRect, turn: anyTurn }), (edit, { layer, rect, turn }) =>
    turnInPlace(edit, [tileLayerAtIndex(edit.map, layer)], outlineOf(rectRegion(rect)), turn, DEFAULT_PAINT),
  ),
  randomEdit(
    fc.record({ layer: anyIndex, use: anyIndex, toId: fc.nat(30) }),
    (edit, { layer, use, toId }) => {
      const layerId = tileLayerAtIndex(edit.map, layer);
      const fromId = itemAtIndex(tileUses(gridOf(edit.map, layerId)), use).id;
      replaceTiles(edit, [layerId], { fromId, toId, values: DEFAULT_VALUES }, DEFAULT_PAINT);
    },
  ),
];
