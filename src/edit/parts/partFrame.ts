import {
  effectiveGroup,
  groupOfLayer,
  groupsInOrder,
  layerOf,
  type MapContent,
} from '../../model/document.ts';
import type { LayerId, MemberId } from '../../model/ids.ts';
import { minus, plus } from '../../model/points.ts';
import type { PointMap } from '../../model/quadGeometry.ts';
import { WORLD_PER_TILE, type Layer, type Point } from '../../model/records.ts';
import { regionContains, type Region } from '../../model/region.ts';
import { tileOfWorld, type GroupPlacement, type Size } from '../../model/view.ts';
import { turnAbout } from '../quads/quadShapes.ts';
import { offGridOffset, sameParallax } from '../tiles/groupShift.ts';
import { turnSize, type Turn } from '../tiles/orientation.ts';

// Where quads and sound sources lie among the tiles of a group, which is their frame.

/** For each layer, the quads or sources that were lifted with floating tiles and move with them. */
export type Riders = ReadonlyMap<LayerId, ReadonlySet<MemberId>>;

const tileToWorld = ({ x, y }: Point): Point => ({ x: x * WORLD_PER_TILE, y: y * WORLD_PER_TILE });

/** Without the layers that are skipped, or whose groups are. */
export function layersInFrame(
  map: MapContent,
  frame: GroupPlacement,
  skippedIds?: ReadonlySet<string>,
): Layer[] {
  return groupsInOrder(map)
    .filter((group) => !skippedIds?.has(group.id) && sameParallax(effectiveGroup(map, group), frame))
    .flatMap((group) => group.layerIds.filter((id) => !skippedIds?.has(id)).map((id) => layerOf(map, id)));
}

/** What turns positions in `frame` into the layer's own. */
function shiftInto(map: MapContent, layerId: LayerId, frame: GroupPlacement): Point {
  const group = groupOfLayer(map, layerId);
  return minus((group ? effectiveGroup(map, group) : frame).offset, frame.offset);
}

/** A part's corner lies on the game's grid whichever layer is active, so its quads stay with its physics. */
export function cornerIn(map: MapContent, layerId: LayerId, frame: GroupPlacement, tile: Point): Point {
  return plus(plus(tileToWorld(tile), offGridOffset(frame)), shiftInto(map, layerId, frame));
}

/** Which of a layer's points lie in a region of the frame's tiles. */
export function indicesInRegion(
  map: MapContent,
  layerId: LayerId,
  frame: GroupPlacement,
  region: Region,
  points: readonly Point[],
): number[] {
  const shift = shiftInto(map, layerId, frame);
  return points.flatMap((point, at) =>
    regionContains(region, tileOfWorld(minus(point, shift))) ? [at] : [],
  );
}

/** Where a point of a part is once the part is turned. Both count from its top-left corner. */
export function turnInPart(sizeTiles: Size, turn: Turn): PointMap {
  const middle = ({ width, height }: Size): Point => tileToWorld({ x: width / 2, y: height / 2 });
  const move = turnAbout(middle(sizeTiles), turn);
  const shift = minus(middle(turnSize(sizeTiles, turn)), middle(sizeTiles));
  return (point) => plus(move(point), shift);
}
