import {
  effectiveGroup,
  groupOfLayer,
  groupsInOrder,
  layerOf,
  groupOf,
  type MapContent,
} from '../../model/document.ts';
import { resolve, type LayerId } from '../../model/ids.ts';
import { newQuadLayer } from '../../model/newRecords.ts';
import { minus, plus, transformed } from '../../model/quadGeometry.ts';
import { WORLD_PER_TILE, type Group, type Point, type QuadLayer } from '../../model/records.ts';
import { regionBounds, regionContains, type Region } from '../../model/region.ts';
import type { Size } from '../../model/view.ts';
import { turnSize, type Turn } from '../tiles/orientation.ts';
import type { Transaction } from '../transaction.ts';
import { bundleQuads, placeBundle, type QuadBundle } from './quadBundle.ts';
import { turnAbout } from './quadShapes.ts';

/** One layer's quads in a copied region, placed from the region's top-left corner. */
export interface RegionQuads extends QuadBundle {
  readonly layerId: string;
  readonly layerName: string;
  readonly imageName: string | null;
}

const tileToWorld = ({ x, y }: Point): Point => ({ x: x * WORLD_PER_TILE, y: y * WORLD_PER_TILE });
const imageNameOf = (map: MapContent, layer: QuadLayer): string | null =>
  resolve(map.images, layer.image)?.name ?? null;

/** The quad layers that move with a group, each with what turns that group's positions into its own. */
function layersMovingWith(
  map: MapContent,
  { parallax, offset }: Group,
): { layer: QuadLayer; shift: Point }[] {
  return groupsInOrder(map)
    .map((group) => effectiveGroup(map, group))
    .filter((group) => group.parallax.x === parallax.x && group.parallax.y === parallax.y)
    .flatMap((group) =>
      group.layerIds
        .map((id) => layerOf(map, id))
        .filter((layer) => layer.type === 'quads')
        .map((layer) => ({ layer, shift: minus(group.offset, offset) })),
    );
}

/** The quads whose pivots lie in a region of a group's tiles. */
export function quadsInRegion(
  map: MapContent,
  group: Group,
  region: Region,
  skippedIds: ReadonlySet<string>,
): { layer: QuadLayer; indices: number[]; copy: RegionQuads }[] {
  const bounds = regionBounds(region);
  if (!bounds) return [];
  return layersMovingWith(map, group).flatMap(({ layer, shift }) => {
    if (skippedIds.has(layer.id) || skippedIds.has(groupOfLayer(map, layer.id)?.id ?? '')) return [];
    const indices = layer.quads.flatMap(({ pivot }, at) => {
      const { x, y } = minus(pivot, shift);
      return regionContains(region, { x: Math.floor(x / WORLD_PER_TILE), y: Math.floor(y / WORLD_PER_TILE) })
        ? [at]
        : [];
    });
    if (indices.length === 0) return [];
    const origin = plus(tileToWorld(bounds), shift);
    const quads = indices.map((at) => transformed(layer.quads[at], (point) => minus(point, origin)));
    const copy = {
      ...bundleQuads(map, quads),
      layerId: layer.id,
      layerName: layer.name,
      imageName: imageNameOf(map, layer),
    };
    return [{ layer, indices, copy }];
  });
}

export function turnRegionQuads(piece: RegionQuads, sizeTiles: Size, turn: Turn): RegionQuads {
  const middle = ({ width, height }: Size): Point => tileToWorld({ x: width / 2, y: height / 2 });
  const move = turnAbout(middle(sizeTiles), turn);
  const shift = minus(middle(turnSize(sizeTiles, turn)), middle(sizeTiles));
  return {
    ...piece,
    quads: piece.quads.map((quad) => transformed(quad, (point) => plus(move(point), shift))),
  };
}

function addLayerFor(edit: Transaction, piece: RegionQuads, { id: groupId }: Group): LayerId {
  const image = [...edit.map.images.values()].find(({ name }) => name === piece.imageName);
  if (!image && piece.imageName !== null)
    edit.notes.add(
      `This map has no image called "${piece.imageName}". Add it and choose it for the new quad layer.`,
    );
  const layer = newQuadLayer({ name: piece.layerName, image: image?.id ?? null });
  const group = groupOf(edit.map, groupId);
  edit.put('layers', layer);
  edit.put('groups', { ...group, layerIds: [...group.layerIds, layer.id] });
  return layer.id;
}

/** Each piece goes into the layer that it came from, else one with its name and image, else a new one. */
export function stampRegionQuads(
  edit: Transaction,
  pieces: readonly RegionQuads[],
  group: Group,
  tile: Point,
): void {
  for (const piece of pieces) {
    const hasImage = [...edit.map.images.values()].some(({ name }) => name === piece.imageName);
    const homes = layersMovingWith(edit.map, group).filter(
      ({ layer }) =>
        layer.name === piece.layerName &&
        imageNameOf(edit.map, layer) === (hasImage ? piece.imageName : null),
    );
    const home = homes.find(({ layer }) => layer.id === piece.layerId) ?? homes.at(0);
    const origin = plus(tileToWorld(tile), home?.shift ?? { x: 0, y: 0 });
    placeBundle(edit, home?.layer.id ?? addLayerFor(edit, piece, group), piece, (point) =>
      plus(point, origin),
    );
  }
}
