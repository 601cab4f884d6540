import type { MapContent } from '../../model/document.ts';
import type { LayerId } from '../../model/ids.ts';
import { indicesOf } from '../../model/members.ts';
import { minus, plus } from '../../model/points.ts';
import { transformed } from '../../model/quadGeometry.ts';
import type { Point, QuadLayer } from '../../model/records.ts';
import { regionBounds, type Region } from '../../model/region.ts';
import type { GroupPlacement, Size } from '../../model/view.ts';
import { originOf, type LayerOrigin } from '../parts/layerOrigin.ts';
import { bestPairs, likeness, sameImage } from '../parts/likeness.ts';
import { cornerIn, indicesInRegion, layersInFrame, turnInPart, type Riders } from '../parts/partFrame.ts';
import type { Turn } from '../tiles/orientation.ts';
import type { Transaction } from '../transaction.ts';
import { bundleQuads, placeBundle, type QuadBundle } from './quadBundle.ts';

/** One layer's quads in a copied region, placed from the region's top-left corner. */
export interface RegionQuads extends QuadBundle {
  readonly origin: LayerOrigin;
}

/** The quad layers that move with a group. */
export function layersMovingWith(
  map: MapContent,
  frame: GroupPlacement,
  skippedIds?: ReadonlySet<string>,
): QuadLayer[] {
  return layersInFrame(map, frame, skippedIds).filter((layer) => layer.type === 'quads');
}

/** The quads whose pivots lie in a region of a group's tiles. Floating tiles have only their riders. */
export function quadsInRegion(
  map: MapContent,
  frame: GroupPlacement,
  region: Region,
  skippedIds: ReadonlySet<string>,
  riders?: Riders,
): { layer: QuadLayer; indices: number[]; copy: RegionQuads }[] {
  const bounds = regionBounds(region);
  if (!bounds) return [];
  return layersMovingWith(map, frame, skippedIds).flatMap((layer) => {
    const pivots = layer.quads.map(({ pivot }) => pivot);
    const riding = riders?.get(layer.id);
    const indices = riding
      ? indicesOf(layer.quads, riding)
      : indicesInRegion(map, layer.id, frame, region, pivots);
    if (indices.length === 0) return [];
    const corner = cornerIn(map, layer.id, frame, bounds);
    const quads = indices.map((at) => transformed(layer.quads[at], (point) => minus(point, corner)));
    return [{ layer, indices, copy: { ...bundleQuads(map, quads), origin: originOf(map, layer) } }];
  });
}

export function turnRegionQuads(piece: RegionQuads, sizeTiles: Size, turn: Turn): RegionQuads {
  const move = turnInPart(sizeTiles, turn);
  return { ...piece, quads: piece.quads.map((quad) => transformed(quad, move)) };
}

/** For each piece the likest layer that has its image, if there is one. */
export function layersForQuads(
  map: MapContent,
  pieces: readonly { readonly origin: LayerOrigin }[],
  frame: GroupPlacement,
): (LayerId | null)[] {
  const layers = pieces.length > 0 ? layersMovingWith(map, frame) : [];
  const owns = layers.map((layer) => ({ id: layer.id, ...originOf(map, layer) }));
  const pairs = bestPairs(pieces, owns, ({ origin }, own) => {
    // Layers without an image have too little in common to pair by that alone.
    const suits = sameImage(origin, own) && (origin.image !== null || origin.name === own.name);
    return suits ? likeness(origin, own) : null;
  });
  return pieces.map((piece) => pairs.get(piece)?.id ?? null);
}

export function stampRegionQuads(
  edit: Transaction,
  piece: QuadBundle,
  layerId: LayerId,
  frame: GroupPlacement,
  tile: Point,
): void {
  const corner = cornerIn(edit.map, layerId, frame, tile);
  placeBundle(edit, layerId, piece, (point) => plus(point, corner));
}
