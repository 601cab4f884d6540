import fc from 'fast-check';
import { setTile } from '../../edit/tileAccess.ts';
import { copyBrush, makeBrush, turnBrush } from '../../edit/tiles/brush.ts';
import { DEFAULT_PAINT, eraseRegion, fillRegion, stampBrush } from '../../edit/tiles/paint.ts';
import { DEFAULT_VALUES, cellWithValues, setPlacedValue } from '../../edit/tiles/values.ts';
import type { Transaction } from '../../edit/transaction.ts';
import { TileId } from '../../model/catalogue.ts';
import { gridOf, physicsLayer } from '../../model/document.ts';
import type { LayerId } from '../../model/ids.ts';
import { PHYSICS_KINDS, type Point, type Rect } from '../../model/records.ts';
import { rectRegion, regionContains } from '../../model/region.ts';
import { idAt } from '../../model/tileGrid.ts';
import type { Named } from '../footprint.ts';
import {
  anyIndex,
  anyRect,
  anyTurn,
  hookthroughs,
  itemAtIndex,
  newPhysicsLayer,
  randomEdit,
  tileLayerAtIndex,
  within,
  type RandomEdit,
} from './randomEdit.ts';
import {
  carry,
  floatingRegion,
  landInNewRoom,
  lift,
  shiftFloating,
  turnFloating,
} from '../../edit/tiles/floating.ts';
import { shiftLayers } from '../../edit/layers/resize.ts';
import { replaceTiles } from '../../edit/tiles/replaceTiles.ts';
import { ellipseRegion, outlineOf } from '../../edit/tiles/shapes.ts';
import { tileUses } from '../../model/tileSearch.ts';

const shifted = (rect: Rect, by: Point): Rect => ({ ...rect, x: rect.x + by.x, y: rect.y + by.y });

/** Cells of these layers, with the other half of each hookthrough there. */
function painted({ map }: Transaction, layerIds: LayerId[], where: (tile: Point) => boolean): Named[] {
  return [{ layerIds, where }, ...hookthroughs(map, layerIds, where)];
}

const gameAndFront = ({ map }: Transaction): LayerId[] =>
  [...map.grids].flatMap(([id, { kind }]) => (kind === 'game' || kind === 'front' ? id : []));

/** Writing a hookthrough in one of its layers writes both. */
function withBothHalves(edit: Transaction, layerId: LayerId, writesHookthrough: boolean): LayerId[] {
  return writesHookthrough && gameAndFront(edit).includes(layerId) ? gameAndFront(edit) : [layerId];
}

const VALUE_FIELDS = {
  tele: 'number',
  switch: 'number',
  tune: 'number',
  force: 'force',
  angle: 'angle',
} as const;

export const paintEdits: RandomEdit[] = [
  randomEdit(
    fc.record({ kind: fc.constantFrom(...PHYSICS_KINDS), id: fc.nat(255), at: anyRect }),
    (edit, { kind, id, at }, names) => {
      const layerIds = [physicsLayer(edit.map, kind)?.id];
      names({ layerIds, where: within({ ...at, width: 1, height: 1 }) }, ...newPhysicsLayer(edit.map));
      setTile(edit, kind, at.x, at.y, { id });
    },
  ),
  randomEdit(
    fc.record({
      layer: anyIndex,
      id: fc.constantFrom(1, 5, 9, 26, 28, 68, 77),
      rect: anyRect,
      destructive: fc.boolean(),
    }),
    (edit, { layer, id, rect, destructive }, names) => {
      const layerId = tileLayerAtIndex(edit.map, layer);
      const { kind } = gridOf(edit.map, layerId);
      const brush = makeBrush(kind, { width: 1, height: 1 }, () => cellWithValues(kind, id, DEFAULT_VALUES));
      const layerIds = withBothHalves(edit, layerId, id === TileId.hookthrough);
      names(...painted(edit, layerIds, within(rect)), ...newPhysicsLayer(edit.map));
      fillRegion(edit, [layerId], brush, rectRegion(rect), rect, { ...DEFAULT_PAINT, destructive });
    },
  ),
  randomEdit(fc.record({ from: anyRect, to: anyRect, turn: anyTurn }), (edit, { from, to, turn }, names) => {
    const layerIds = [...edit.map.grids.keys()];
    const brush = turnBrush(copyBrush(edit.map, layerIds, from), turn);
    names({ layerIds, where: within({ ...to, width: brush.width, height: brush.height }) });
    stampBrush(edit, layerIds, brush, to);
  }),
  randomEdit(fc.record({ layer: anyIndex, rect: anyRect }), (edit, { layer, rect }, names) => {
    const layerIds = [tileLayerAtIndex(edit.map, layer)];
    names(...painted(edit, layerIds, within(rect)));
    eraseRegion(edit, layerIds, rectRegion(rect));
  }),
  randomEdit(
    fc.record({ name: fc.constantFrom(...Object.keys(VALUE_FIELDS)), value: fc.nat(255), rect: anyRect }),
    (edit, { name, value, rect }, names) => {
      const layerIds = [...edit.map.grids.keys()];
      const owner = physicsLayer(edit.map, VALUE_FIELDS[name] === 'number' ? name : 'speedup');
      names({ layerIds: [owner?.id], where: within(rect), fields: [VALUE_FIELDS[name]] });
      for (const layerId of layerIds) setPlacedValue(edit, layerId, rectRegion(rect), name, value);
    },
  ),
  randomEdit(fc.record({ rect: anyRect, to: anyRect }), (edit, { rect, to }, names) => {
    const [layerIds, by] = [[...edit.map.grids.keys()], { x: to.x - 20, y: to.y - 20 }];
    const [from, onto] = [ellipseRegion(rect), ellipseRegion(shifted(rect, by))];
    names({ layerIds, where: (tile) => regionContains(from, tile) || regionContains(onto, tile) });
    const lifted = lift(edit.settle(), layerIds, from, DEFAULT_PAINT);
    if (!lifted) return;
    // It rests elsewhere on its way, and must leave no trace there.
    const resting = shiftFloating(lifted, { x: by.y, y: by.x });
    carry(edit, lifted, resting);
    carry(edit, resting, shiftFloating(lifted, by));
  }),
  randomEdit(anyRect, (edit, rect, names) => {
    const [layerIds, by] = [[...edit.map.grids.keys()], { x: -rect.x - 2, y: 0 }];
    const lifted = lift(edit.settle(), layerIds, rectRegion(rect), DEFAULT_PAINT);
    const hanging = lifted && shiftFloating(lifted, by);
    if (lifted && hanging) carry(edit, lifted, hanging);
    shiftLayers(edit, layerIds, { x: 2, y: 0 });
    names({ layerIds, where: within({ ...rect, x: 0, width: 2 }) });
    if (hanging) landInNewRoom(edit, hanging);
  }),
  randomEdit(
    fc.record({ layer: anyIndex, rect: anyRect, turn: anyTurn }),
    (edit, { layer, rect, turn }, names) => {
      const [layerId, from] = [tileLayerAtIndex(edit.map, layer), outlineOf(rectRegion(rect))];
      const lifted = lift(edit.settle(), [layerId], from, DEFAULT_PAINT);
      const turned = lifted && turnFloating(lifted, turn);
      const onto = turned ? floatingRegion(turned) : from;
      const where = (tile: Point): boolean => regionContains(from, tile) || regionContains(onto, tile);
      names({ layerIds: withBothHalves(edit, layerId, true), where });
      if (lifted && turned) carry(edit, lifted, turned);
    },
  ),
  randomEdit(
    fc.record({ layer: anyIndex, use: anyIndex, toId: fc.nat(30) }),
    (edit, { layer, use, toId }, names) => {
      const layerId = tileLayerAtIndex(edit.map, layer);
      const grid = gridOf(edit.map, layerId);
      const fromId = itemAtIndex(tileUses(grid), use).id;
      const where = ({ x, y }: Point): boolean => idAt(grid, x, y) === fromId;
      const layerIds = withBothHalves(edit, layerId, [fromId, toId].includes(TileId.hookthrough));
      names(...painted(edit, layerIds, where), ...newPhysicsLayer(edit.map));
      replaceTiles(edit, [layerId], { fromId, toId, values: DEFAULT_VALUES }, DEFAULT_PAINT);
    },
  ),
];
