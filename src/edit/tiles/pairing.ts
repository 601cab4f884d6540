import { gridOf, layerOf, type MapContent } from '../../model/document.ts';
import type { LayerId } from '../../model/ids.ts';
import type { TileKind } from '../../model/records.ts';
import type { TileGrid } from '../../model/tileGrid.ts';
import type { Brush, BrushPiece } from './brush.ts';

/** A layer and the cells to paint into it. */
export interface Pair {
  readonly layerId: LayerId;
  readonly source: TileGrid;
}

interface Target {
  readonly layerId: LayerId;
  readonly name: string;
  readonly kind: TileKind;
}

const isGameOrFront = (kind: TileKind): boolean => kind === 'game' || kind === 'front';

const MATCHES_BEST_FIRST: readonly ((piece: BrushPiece, target: Target) => boolean)[] = [
  (piece, target) => piece.grid.kind === target.kind && piece.name === target.name,
  (piece, target) => piece.grid.kind === target.kind,
  (piece, target) => isGameOrFront(piece.grid.kind) && isGameOrFront(target.kind),
];

/**
 * Gives each piece of the brush to one of the layers, by kind and name. Design layers of equal standing
 * pair in the order given, so pass them in map order.
 */
export function pairBrush(map: MapContent, brush: Brush, layerIds: readonly LayerId[]): Pair[] {
  const pieces = new Set(brush.pieces);
  const targets = layerIds.map((layerId) => ({
    layerId,
    name: layerOf(map, layerId).name,
    kind: gridOf(map, layerId).kind,
  }));
  const pairs = new Map<LayerId, Pair>();
  for (const matches of MATCHES_BEST_FIRST) {
    for (const piece of pieces) {
      const target = targets.find((candidate) => !pairs.has(candidate.layerId) && matches(piece, candidate));
      if (!target) continue;
      pairs.set(target.layerId, { layerId: target.layerId, source: piece.grid });
      pieces.delete(piece);
    }
  }
  return [...pairs.values()];
}
