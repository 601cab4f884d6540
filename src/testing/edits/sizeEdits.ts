import fc from 'fast-check';
import { resizeLayers, shiftLayers } from '../../edit/layers/resize.ts';
import { stretchMap, stretchPart, stretchedPart } from '../../edit/layers/stretch.ts';
import { groupShift } from '../../edit/tiles/groupShift.ts';
import { SIDE, resizeMap, shiftMap, spliceMap, type Axis } from '../../edit/layers/wholeMap.ts';
import { effectiveGroup, gridOf, groupsInOrder, physicsGrid, type MapContent } from '../../model/document.ts';
import type { LayerId } from '../../model/ids.ts';
import { minus } from '../../model/points.ts';
import { WORLD_PER_TILE, type Group, type Point } from '../../model/records.ts';
import { GAME_PLACEMENT, type Size } from '../../model/view.ts';
import type { MovedCells, Named } from '../footprint.ts';
import { anyIndex, anyRect, randomEdit, tileLayerAtIndex, within, type RandomEdit } from './randomEdit.ts';

const anySide = fc.integer({ min: 1, max: 70 });
const anySize = fc.record({ width: anySide, height: anySide });
const anyStep = fc.integer({ min: -9, max: 9 });
const anyAxis = fc.constantFrom('x', 'y');
const anyShift = fc.record({ x: anyStep, y: anyStep });
const anyAnchor = fc.record({ x: fc.constantFrom(0, 0.5, 1), y: fc.constantFrom(0, 0.5, 1) });

const movedBy =
  (by: Point) =>
  ({ x, y }: Point): Point => ({ x: x + by.x, y: y + by.y });

const anchored = (from: Size, to: Size, anchor: Point): Point => ({
  x: Math.trunc((to.width - from.width) * anchor.x),
  y: Math.trunc((to.height - from.height) * anchor.y),
});

function withOtherPhysics(map: MapContent, id: LayerId): LayerId[] {
  if (gridOf(map, id).kind === 'design') return [id];
  return [...map.grids].flatMap(([other, { kind }]) => (kind === 'design' ? [] : other));
}

const POSITIONS = ['quads.*.pivot', 'quads.*.corners.*.x', 'quads.*.corners.*.y', 'sources.*.position'];

/** Any group may get a new place. `moveIn` gives the way of its tiles, or null if its content must stay. */
function wholeMap(map: MapContent, moveIn: (group: Group) => MovedCells['to'] | null): Named[] {
  return groupsInOrder(map).flatMap((group) => {
    const { id, layerIds } = group;
    const to = moveIn(effectiveGroup(map, group));
    const content = to
      ? [{ layerIds, to }, ...layerIds.flatMap((layerId) => POSITIONS.map((path) => `${layerId}.${path}`))]
      : [];
    return [`${id}.offset`, `${id}.clip`, ...content];
  });
}

const reframed = (map: MapContent, by: Point): Named[] =>
  wholeMap(map, ({ offset, parallax }) =>
    offset.x === 0 && offset.y === 0 && parallax.x === 100 && parallax.y === 100 ? movedBy(by) : null,
  );

function spliced(map: MapContent, axis: Axis, atTile: number, count: number): Named[] {
  return wholeMap(map, ({ offset, parallax }) => {
    if (parallax[axis] !== 100) return null;
    const cut = Math.round(atTile + offset[axis] / WORLD_PER_TILE);
    const [from, to] = [Math.max(cut, 0), Math.max(cut - count, 0)];
    const shift = count > 0 ? count : from - to;
    return (tile) => {
      if (tile[axis] < from) return tile;
      return count < 0 && tile[axis] < to ? null : { ...tile, [axis]: tile[axis] + shift };
    };
  });
}

export const sizeEdits: RandomEdit[] = [
  randomEdit(fc.tuple(anyIndex, anySize, anyAnchor), (edit, [at, size, anchor], names) => {
    const id = tileLayerAtIndex(edit.map, at);
    names({
      layerIds: withOtherPhysics(edit.map, id),
      to: movedBy(anchored(gridOf(edit.map, id), size, anchor)),
    });
    resizeLayers(edit, [id], size, anchor);
  }),
  randomEdit(fc.tuple(anyIndex, anyShift), (edit, [at, by], names) => {
    const id = tileLayerAtIndex(edit.map, at);
    names({ layerIds: withOtherPhysics(edit.map, id), to: movedBy(by) });
    shiftLayers(edit, [id], by);
  }),
  randomEdit(fc.tuple(anySize, anyAnchor), (edit, [size, anchor], names) => {
    names(...reframed(edit.map, anchored(physicsGrid(edit.map, 'game'), size, anchor)));
    resizeMap(edit, size, anchor);
  }),
  randomEdit(anyShift, (edit, by, names) => {
    names(...reframed(edit.map, by));
    shiftMap(edit, by);
  }),
  randomEdit(fc.tuple(anyAxis, fc.nat(30), anyStep), (edit, [axis, at, count], names) => {
    names(...spliced(edit.map, axis, at, count));
    spliceMap(edit, axis, at, count);
  }),
];

export const stretchEdits: RandomEdit[] = [
  randomEdit(
    fc.tuple(anyAxis, anyRect, anyIndex, anyStep, fc.constantFrom(1, -1)),
    (edit, [axis, part, at, wanted, side], names) => {
      const length = part[SIDE[axis]];
      const behind = side > 0 ? at % length : length - 1 - (at % length);
      const stretch = {
        axis,
        part,
        side,
        seam: part[axis] + (at % length),
        count: Math.max(wanted, -behind),
      };
      const map = edit.settle();
      const isReached = within(stretch.count > 0 ? stretchedPart(stretch) : part);
      names(
        ...[...map.grids.keys()].map((id) => ({
          layerIds: [id],
          where: (tile) => isReached(minus(tile, groupShift(map, id, GAME_PLACEMENT))),
        })),
        ...POSITIONS.map((path) => `*.${path}`),
      );
      stretchPart(edit, stretch);
    },
  ),
  // Longer, the map has tiles that no footprint can name, so the tool's own tests compare those cell for cell.
  randomEdit(
    fc.tuple(anyAxis, fc.nat(30), fc.integer({ min: -9, max: 0 })),
    (edit, [axis, seam, count], names) => {
      names(...spliced(edit.map, axis, seam + 1 + count, count));
      stretchMap(edit, { axis, seam, count });
    },
  ),
];
