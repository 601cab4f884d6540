import { layerOf, type MapContent } from '../../model/document.ts';
import type { LayerId } from '../../model/ids.ts';
import type { TileKind, TileLayer } from '../../model/records.ts';
import type { TileGrid } from '../../model/tileGrid.ts';
import { originOf, type LayerOrigin } from '../parts/layerOrigin.ts';
import { bestPairs, likeness } from '../parts/likeness.ts';
import type { Brush, BrushPiece } from './brush.ts';
import { isGameOrFront } from './hookthrough.ts';

/** A layer and the cells to paint into it. */
export interface Pair {
  readonly layerId: LayerId;
  readonly source: TileGrid;
}

/** Whether cells of one kind can be painted into a layer of another. */
export const fitsKind = (cells: TileKind, layer: TileKind): boolean =>
  cells === layer || (isGameOrFront(cells) && isGameOrFront(layer));

// Every move of the pointer pairs the brush several times.
const originsByMap = new WeakMap<MapContent, Map<TileLayer, LayerOrigin>>();

function knownOrigin(map: MapContent, layer: TileLayer): LayerOrigin {
  const origins = originsByMap.get(map) ?? new Map<TileLayer, LayerOrigin>();
  const origin = origins.get(layer) ?? originOf(map, layer);
  originsByMap.set(map, origins.set(layer, origin));
  return origin;
}

/** The layer for each piece of the brush, among those given. Layers of equal standing pair in the order given. */
export function layersForPieces(
  map: MapContent,
  { pieces }: Brush,
  layerIds: readonly LayerId[],
): (LayerId | null)[] {
  const layers = layerIds.map((id) => layerOf(map, id)).filter((layer) => layer.type === 'tiles');
  const compares =
    pieces.length * layers.length > 1 && pieces.some((piece) => piece.origin && !piece.layerId);
  const origins = new Map(compares ? layers.map((layer) => [layer, knownOrigin(map, layer)]) : []);
  const score = ({ grid, name, origin, layerId }: BrushPiece, layer: TileLayer): number | null => {
    if (!fitsKind(grid.kind, layer.kind) || (layerId && layerId !== layer.id)) return null;
    if (grid.kind !== layer.kind) return -1;
    const own = origins.get(layer);
    return origin && own ? likeness(origin, own) : Number(name === layer.name);
  };
  const pairs = bestPairs(pieces, layers, score);
  return pieces.map((piece) => pairs.get(piece)?.id ?? null);
}

/** Gives each piece of the brush to one of the layers: physics by kind, design by image, group and name. */
export function pairBrush(map: MapContent, brush: Brush, layerIds: readonly LayerId[]): Pair[] {
  return layersForPieces(map, brush, layerIds).flatMap((layerId, at) =>
    layerId ? [{ layerId, source: brush.pieces[at].grid }] : [],
  );
}
