import { gridOf, type MapContent } from '../../model/document.ts';
import type { LayerId } from '../../model/ids.ts';
import { plus } from '../../model/points.ts';
import type { Point } from '../../model/records.ts';
import { gridRect } from '../../model/tileGrid.ts';
import type { Size } from '../../model/view.ts';
import { TOP_LEFT, resizeLayers } from '../layers/resize.ts';
import { resizeMap } from '../layers/wholeMap.ts';
import type { Brush } from '../tiles/brush.ts';
import { groupShift } from '../tiles/groupShift.ts';
import type { Transaction } from '../transaction.ts';
import { boundPieces, type Landing } from './part.ts';
import { tilesWhere } from '../../model/gridScan.ts';
import { rectsOutside, regionArea, regionBounds } from '../../model/region.ts';

/** The game repeats a layer's edge for ever, so a part must not end on it. */
const MARGIN_TILES = 1;

/** The tiles of a placed part that missed their layers. */
export interface Overhang {
  readonly count: number;
  /** The sizes that would hold them. Null if some lie above or left of their layer, where it cannot grow. */
  readonly sizes: ReadonlyMap<LayerId, Size> | null;
}

export function overhangOf(map: MapContent, part: Brush, { targets, frame }: Landing, tile: Point): Overhang {
  const sizes = new Map<LayerId, Size>();
  let [count, canGrow] = [0, true];
  for (const { grid, layerId } of boundPieces(part, targets)) {
    const target = map.grids.get(layerId);
    if (!target) continue;
    const corner = plus(tile, groupShift(map, layerId, frame));
    const room = { ...gridRect(target), x: -corner.x, y: -corner.y };
    for (const outside of rectsOutside(room, gridRect(grid))) {
      const missed = tilesWhere(grid, () => true, outside);
      const bounds = regionBounds(missed);
      if (!bounds) continue;
      const { x, y } = plus(corner, bounds);
      count += regionArea(missed);
      canGrow &&= x >= 0 && y >= 0;
      sizes.set(layerId, {
        width: Math.max(sizes.get(layerId)?.width ?? 0, x + bounds.width + MARGIN_TILES),
        height: Math.max(sizes.get(layerId)?.height ?? 0, y + bounds.height + MARGIN_TILES),
      });
    }
  }
  return { count, sizes: canGrow ? sizes : null };
}

/** Grows layers to the right and downwards. Physics grows as the whole map, with the design layers of its size. */
export function makeRoom(edit: Transaction, sizes: ReadonlyMap<LayerId, Size>): void {
  const isDesign = (id: LayerId): number => Number(gridOf(edit.map, id).kind === 'design');
  for (const [id, needed] of [...sizes].sort(([a], [b]) => isDesign(a) - isDesign(b))) {
    const { width, height } = gridOf(edit.settle(), id);
    const size = { width: Math.max(width, needed.width), height: Math.max(height, needed.height) };
    if (isDesign(id)) resizeLayers(edit, [id], size);
    else resizeMap(edit, size, TOP_LEFT);
  }
}
