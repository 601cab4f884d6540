import { EMPTY_CELL } from '../../model/cells.ts';
import type { MapContent } from '../../model/document.ts';
import type { LayerId } from '../../model/ids.ts';
import {
  rectRegion,
  rectsOf,
  regionArea,
  regionBounds,
  shiftRegion,
  subtractRegion,
  type Region,
} from '../../model/region.ts';
import type { GroupPlacement } from '../../model/view.ts';
import { copyBrush, type Brush } from './brush.ts';
import { GridDraft } from '../../model/gridDraft.ts';
import { gridRect } from '../../model/tileGrid.ts';

/** A brush in the shape of the region, or null for an empty one. */
export function copyRegion(
  map: MapContent,
  layerIds: readonly LayerId[],
  region: Region,
  frame?: GroupPlacement,
): Brush | null {
  const bounds = regionBounds(region);
  if (!bounds) return null;
  const brush = copyBrush(map, layerIds, bounds, frame);
  if (regionArea(region) === bounds.width * bounds.height) return brush;
  const mask = shiftRegion(region, { x: -bounds.x, y: -bounds.y });
  const outside = rectsOf(subtractRegion(rectRegion(gridRect(brush)), mask));
  const pieces = brush.pieces.map((piece) => {
    const draft = new GridDraft(piece.grid);
    draft.fillRects(outside, EMPTY_CELL);
    return { ...piece, grid: draft.finish() };
  });
  return { ...brush, pieces, mask };
}
