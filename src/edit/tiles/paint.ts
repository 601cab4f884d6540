import { TileId } from '../../model/catalogue.ts';
import { EMPTY_CELL } from '../../model/cells.ts';
import { gridOf, physicsGrid, physicsLayer, type MapContent } from '../../model/document.ts';
import type { LayerId } from '../../model/ids.ts';
import { plus } from '../../model/points.ts';
import type { Point, Rect } from '../../model/records.ts';
import { intersectRects, rectAround, rectsOf, type Region } from '../../model/region.ts';
import { cellAt, forEachTile, gridRect, type TileGrid } from '../../model/tileGrid.ts';
import type { GroupPlacement } from '../../model/view.ts';
import type { Transaction } from '../transaction.ts';
import { brushRegion, isAirBrush, type Brush } from './brush.ts';
import { cellWriter, type CellWriter } from './cellWriter.ts';
import { groupShift } from './groupShift.ts';
import { hasRoomForHalf, isGameOrFront, otherHalf } from './hookthrough.ts';
import { pairBrush } from './pairing.ts';
import { forEachCopy, patternOf, widened, wrap } from './pattern.ts';

export interface PaintOptions {
  /** When off, only empty cells are written, though a brush of pure air still erases. */
  readonly destructive: boolean;
  readonly allowUnused: boolean;
  /** Whether painting one half of a hookthrough writes the other. It is DDNet's tile, not every mod's. */
  readonly hookthrough: boolean;
  /** Writes cells exactly as they are. */
  readonly verbatim?: boolean;
  /** The group whose tiles regions count. Layers in groups with another offset are changed at the same spot. */
  readonly frame?: GroupPlacement;
  /** For a preview: the tiles of each layer that can be seen. The rest is left as it is. */
  readonly seenIn?: (layerId: LayerId) => Rect;
}

export const DEFAULT_PAINT: PaintOptions = { destructive: true, allowUnused: false, hookthrough: true };

function writerFor(
  transaction: Transaction,
  layerId: LayerId,
  together: readonly LayerId[],
  options: PaintOptions,
): CellWriter {
  const kinds = together.map((id) => gridOf(transaction.map, id).kind);
  const pairHookthrough = options.hookthrough && !(kinds.includes('game') && kinds.includes('front'));
  return cellWriter(transaction, layerId, { ...options, pairHookthrough });
}

/** Writes those cells of a piece that may be written. */
function dabber(
  transaction: Transaction,
  { layerId, source }: { layerId: LayerId; source: TileGrid },
  together: readonly LayerId[],
  options: PaintOptions,
): CellWriter {
  const write = writerFor(transaction, layerId, together, options);
  const target = transaction.cells(layerId);
  const { kind } = target.current;
  if (!options.destructive) {
    const half =
      options.hookthrough && isGameOrFront(kind) ? physicsGrid(transaction.map, otherHalf(kind)) : undefined;
    return (x, y, cell) => {
      const hasRoom =
        target.idAt(x, y) === 0 && (cell.id !== TileId.hookthrough || hasRoomForHalf(half, x, y));
      if (cell.id !== 0 && hasRoom) write(x, y, cell);
    };
  }
  // One cell of air is an eraser. The air of a larger piece speaks only for the kind of layer that it came from.
  if (source.width * source.height === 1) return write;
  if (source.kind !== kind) return (x, y, cell) => cell.id !== 0 && write(x, y, cell);
  if (kind === 'front') return (x, y, cell) => (cell.id === 0 ? target.set(x, y, cell) : write(x, y, cell));
  return write;
}

/** The parts of the rectangles that lie in a layer, in its own tiles. */
function rectsInLayer(
  map: MapContent,
  layerId: LayerId,
  rects: readonly Rect[],
  { frame, seenIn }: PaintOptions,
): Rect[] {
  const [shift, whole] = [groupShift(map, layerId, frame), gridRect(gridOf(map, layerId))];
  const limit = seenIn ? intersectRects(whole, seenIn(layerId)) : whole;
  return limit ? rects.flatMap((rect) => intersectRects({ ...rect, ...plus(rect, shift) }, limit) ?? []) : [];
}

function forEachPositionIn({ x, y, width, height }: Rect, visit: (x: number, y: number) => void): void {
  for (let row = y; row < y + height; row++)
    for (let column = x; column < x + width; column++) visit(column, row);
}

/** Fewer are quicker one by one. */
const SMALLEST_BULK_TILES = 256;

const areaOf = (rects: readonly Rect[]): number =>
  rects.reduce((sum, rect) => sum + rect.width * rect.height, 0);

/** Where writing one of the two layers of a hookthrough also takes away its other half. */
function forEachHookthrough(
  transaction: Transaction,
  { kind }: TileGrid,
  rects: readonly Rect[],
  visit: (x: number, y: number) => void,
): void {
  const front = isGameOrFront(kind) && physicsLayer(transaction.map, 'front');
  if (!front) return;
  const { current } = transaction.cells(front.id);
  for (const rect of rects)
    forEachTile(current, ({ id }, x, y) => id === TileId.hookthrough && visit(x, y), rect);
}

/** Fills a region with the brush repeated, one copy having its top-left corner at `corner`. */
export function fillRegion(
  transaction: Transaction,
  layerIds: readonly LayerId[],
  brush: Brush,
  area: Region,
  corner: Point,
  options: PaintOptions = DEFAULT_PAINT,
): void {
  const pairs = pairBrush(transaction.map, brush, layerIds);
  const pairedIds = pairs.map((pair) => pair.layerId);
  const overwrites = options.destructive || isAirBrush(brush);
  const covered = rectsOf(area);
  for (const { layerId, source } of pairs) {
    const write = dabber(transaction, { layerId, source }, pairedIds, {
      ...options,
      destructive: overwrites,
    });
    const target = transaction.cells(layerId);
    const rects = rectsInLayer(transaction.map, layerId, covered, options);
    const origin = plus(corner, groupShift(transaction.map, layerId, options.frame));
    const dab = (x: number, y: number): void =>
      write(x, y, cellAt(source, wrap(x - origin.x, brush.width), wrap(y - origin.y, brush.height)));
    const writeTiles = (tiles: TileGrid): void => {
      if (tiles.rows.length === 0) return;
      for (const rect of rects)
        forEachCopy(tiles, origin, rect, (part, by) =>
          forEachTile(tiles, (cell, x, y) => write(x + by.x, y + by.y, cell), part),
        );
    };
    const [isOneCell, isSameKind] = [source.width * source.height === 1, source.kind === target.current.kind];
    if (areaOf(rects) < SMALLEST_BULK_TILES || (isOneCell && !isSameKind)) {
      for (const rect of rects) forEachPositionIn(rect, dab);
    } else if (overwrites && isSameKind) {
      const { stored, delicate } = patternOf(source, origin, rects.reduce(rectAround), options);
      forEachHookthrough(transaction, source, rects, dab);
      if (isOneCell) target.fillRects(rects, cellAt(stored, 0, 0));
      else
        for (const rect of rects)
          forEachCopy(stored, origin, rect, (part, by) => target.copyFrom(stored, part, plus(part, by)));
      writeTiles(delicate);
    } else writeTiles(widened(source));
  }
}

export function stampBrush(
  transaction: Transaction,
  layerIds: readonly LayerId[],
  brush: Brush,
  topLeft: Point,
  options: PaintOptions = DEFAULT_PAINT,
): void {
  fillRegion(transaction, layerIds, brush, brushRegion(brush, topLeft), topLeft, options);
}

/** Zeroes every field of every cell in the region. */
export function eraseRegion(
  transaction: Transaction,
  layerIds: readonly LayerId[],
  region: Region,
  options: PaintOptions = DEFAULT_PAINT,
): void {
  const covered = rectsOf(region);
  for (const layerId of layerIds) {
    const write = writerFor(transaction, layerId, layerIds, options);
    const cells = transaction.cells(layerId);
    const rects = rectsInLayer(transaction.map, layerId, covered, options);
    forEachHookthrough(transaction, cells.current, rects, (x, y) => write(x, y, EMPTY_CELL));
    cells.fillRects(rects, EMPTY_CELL);
  }
}
