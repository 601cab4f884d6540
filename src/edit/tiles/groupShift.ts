import { effectiveGroup, groupOfLayer, type MapContent } from '../../model/document.ts';
import type { LayerId } from '../../model/ids.ts';
import { minus } from '../../model/points.ts';
import { WORLD_PER_TILE, type Point } from '../../model/records.ts';
import { shiftRegion, type Region } from '../../model/region.ts';
import type { GroupPlacement } from '../../model/view.ts';

const NO_SHIFT: Point = { x: 0, y: 0 };

function offsetTiles({ offset }: GroupPlacement): Point {
  return { x: Math.round(offset.x / WORLD_PER_TILE), y: Math.round(offset.y / WORLD_PER_TILE) };
}

/** The part of a group's offset that takes it off the game's grid, in world units. */
export function offGridOffset(group: GroupPlacement): Point {
  const { x, y } = offsetTiles(group);
  return minus(group.offset, { x: x * WORLD_PER_TILE, y: y * WORLD_PER_TILE });
}

export const sameParallax = (a: GroupPlacement, b: GroupPlacement): boolean =>
  a.parallax.x === b.parallax.x && a.parallax.y === b.parallax.y;

/**
 * What turns a tile of `frame`, the group that the pointer works in, into the layer's tile at the same spot.
 * Groups of different parallax have no such spot, and count tiles alike.
 */
export function groupShift(map: MapContent, layerId: LayerId, frame: GroupPlacement | undefined): Point {
  const stored = frame && groupOfLayer(map, layerId);
  const group = stored && effectiveGroup(map, stored);
  return group && sameParallax(group, frame) ? minus(offsetTiles(group), offsetTiles(frame)) : NO_SHIFT;
}

/** A region of `frame` in the layer's own tiles. */
export function regionInLayer(
  map: MapContent,
  layerId: LayerId,
  region: Region,
  frame: GroupPlacement | undefined,
): Region {
  const shift = groupShift(map, layerId, frame);
  return shift.x === 0 && shift.y === 0 ? region : shiftRegion(region, shift);
}
