import type { Brush } from '../../edit/tiles/brush.ts';
import type { PaintOptions } from '../../edit/tiles/paint.ts';
import type { Operation } from '../../edit/transaction.ts';
import { showPreview } from '../../editor/tabs/editing.ts';
import { activePlacement } from '../../editor/tabs/layerSelection.ts';
import type { MapTab } from '../../editor/tabs/tabs.ts';
import { projectionOf } from '../../editor/view/camera.ts';
import { effectiveGroup, groupOfLayer } from '../../model/document.ts';
import type { LayerId } from '../../model/ids.ts';
import { WORLD_PER_TILE, type Point, type Rect } from '../../model/records.ts';
import { intersectRects } from '../../model/region.ts';
import { CHUNK_TILES, forEachChunk, gridRect } from '../../model/tileGrid.ts';
import type { GroupPlacement } from '../../model/view.ts';

/** Up to here a preview is all that a click would do. Beyond it, the design that would follow is left out. */
const LARGEST_EXACT_PREVIEW_TILES = 4096;
/** With more of the brush in view, only its outline follows the pointer. */
const MOST_PREVIEWED_CHUNKS = 400;
/** What follows an edit looks at a tile's neighbours. */
const MARGIN_TILES = 8;

function tilesInView(group: GroupPlacement | undefined): Rect {
  const { x, y, width, height } = projectionOf(group).visible;
  return {
    x: Math.floor(x / WORLD_PER_TILE) - MARGIN_TILES,
    y: Math.floor(y / WORLD_PER_TILE) - MARGIN_TILES,
    width: Math.ceil(width / WORLD_PER_TILE) + 2 * MARGIN_TILES,
    height: Math.ceil(height / WORLD_PER_TILE) + 2 * MARGIN_TILES,
  };
}

function chunksWithin({ pieces }: Brush, part: Rect): number {
  let count = 0;
  for (const { grid } of pieces)
    forEachChunk(grid, (_, chunkX, chunkY) => {
      const [x, y] = [chunkX * CHUNK_TILES, chunkY * CHUNK_TILES];
      if (intersectRects(part, { x, y, width: CHUNK_TILES, height: CHUNK_TILES })) count++;
    });
  return count;
}

/** Shows a brush at a tile, for no more than the part of it that is in view costs. */
export function previewBrush(
  tab: MapTab,
  brush: Brush,
  tile: Point,
  stamp: (seenIn?: PaintOptions['seenIn']) => Operation,
): void {
  if (brush.width * brush.height <= LARGEST_EXACT_PREVIEW_TILES) return showPreview(stamp());
  const view = tilesInView(activePlacement(tab));
  const seen = intersectRects(gridRect(brush), { ...view, x: view.x - tile.x, y: view.y - tile.y });
  const seenIn = (layerId: LayerId): Rect => {
    const group = groupOfLayer(tab.map, layerId);
    // A layer that the brush adds is in no group yet.
    return group ? tilesInView(effectiveGroup(tab.map, group)) : view;
  };
  const isShown = seen && chunksWithin(brush, seen) <= MOST_PREVIEWED_CHUNKS;
  showPreview(isShown ? stamp(seenIn) : () => undefined, {
    isPartial: true,
    skipsFollowUps: !seen || seen.width * seen.height > LARGEST_EXACT_PREVIEW_TILES,
  });
}
