import type { MapContent } from '../../model/document.ts';
import type { LayerId, MemberId } from '../../model/ids.ts';
import { idsAt, indicesOf } from '../../model/members.ts';
import { minus, plus } from '../../model/points.ts';
import { transformed, type PointMap } from '../../model/quadGeometry.ts';
import type { Member, Point } from '../../model/records.ts';
import type { Region } from '../../model/region.ts';
import type { GroupPlacement, Size } from '../../model/view.ts';
import { changeQuads } from '../quads/quadList.ts';
import { layersMovingWith } from '../quads/regionQuads.ts';
import { editSources } from '../sounds.ts';
import { turnSize, type Turn } from '../tiles/orientation.ts';
import type { Transaction } from '../transaction.ts';
import { cornerIn, indicesInRegion, turnInPart, type Riders } from './partFrame.ts';
import { soundLayersMovingWith, turnShape } from './regionSources.ts';

/** A layer with nothing in the region is listed too, so that nothing that the tiles pass over counts as theirs. */
export function ridersIn(
  map: MapContent,
  frame: GroupPlacement,
  region: Region,
  skippedIds: ReadonlySet<string>,
): Riders {
  const riders = new Map<LayerId, ReadonlySet<MemberId>>();
  const add = (id: LayerId, members: readonly Member[], points: readonly Point[]): void =>
    void riders.set(id, idsAt(members, indicesInRegion(map, id, frame, region, points)));
  for (const { id, quads } of layersMovingWith(map, frame, skippedIds))
    add(
      id,
      quads,
      quads.map(({ pivot }) => pivot),
    );
  for (const { id, sources } of soundLayersMovingWith(map, frame, skippedIds))
    add(
      id,
      sources,
      sources.map(({ position }) => position),
    );
  return riders;
}

/** How floating tiles got from one place to another. The corners and the size are in tiles. */
export interface Ride {
  readonly frame: GroupPlacement;
  readonly from: Point;
  readonly to: Point;
  /** Before the turns. */
  readonly size: Size;
  readonly turns: readonly Turn[];
}

function rideInLayer(map: MapContent, layerId: LayerId, { frame, from, to, size, turns }: Ride): PointMap {
  const [start, end] = [from, to].map((tile) => cornerIn(map, layerId, frame, tile));
  const moves = turns.map((turn, at) => turnInPart(turns.slice(0, at).reduce(turnSize, size), turn));
  return (point) =>
    plus(
      moves.reduce((moved, move) => move(moved), minus(point, start)),
      end,
    );
}

export function carryRiders(edit: Transaction, riders: Riders, ride: Ride): void {
  for (const [layerId, ids] of riders) {
    const layer = edit.map.layers.get(layerId);
    if (!layer || ids.size === 0) continue;
    const move = rideInLayer(edit.map, layerId, ride);
    if (layer.type === 'quads')
      changeQuads(edit, layerId, indicesOf(layer.quads, ids), (quad) => transformed(quad, move));
    else
      editSources(edit, layerId, (sources) =>
        sources.map((source) => {
          const { id, position, shape } = source;
          if (!id || !ids.has(id)) return source;
          return { ...source, position: move(position), shape: ride.turns.reduce(turnShape, shape) };
        }),
      );
  }
}
