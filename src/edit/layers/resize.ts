import { gridOf, isPhysicsLayer, layerOf, layersInOrder, type MapContent } from '../../model/document.ts';
import { GridDraft } from '../../model/gridDraft.ts';
import type { LayerId } from '../../model/ids.ts';
import { GAME_LIMITS, LIMITS } from '../../model/limits.ts';
import type { Point, Rect } from '../../model/records.ts';
import { intersectRects } from '../../model/region.ts';
import { chunkRect, emptyGrid, forEachChunk, gridRect, type TileGrid } from '../../model/tileGrid.ts';
import type { TileMove } from '../../model/tileMove.ts';
import type { Size } from '../../model/view.ts';
import type { Transaction } from '../transaction.ts';

/** Where the old tiles sit in the new size: 0 is left or top, 0.5 the middle, 1 right or bottom. */
export type Anchor = Point;
export const TOP_LEFT: Anchor = { x: 0, y: 0 };

const LARGE_SIDE_TILES = 1000;
const LARGE_LAYER = `A layer of more than ${LARGE_SIDE_TILES} tiles a side can make the map slow to load in the game.`;
const isLarge = ({ width, height }: Size): boolean => Math.max(width, height) > LARGE_SIDE_TILES;

function blankGrid({ kind }: TileGrid, { width, height }: Size): GridDraft {
  const { minLayerTiles: min, maxLayerTiles: max } = GAME_LIMITS;
  if (![width, height].every((tiles) => Number.isInteger(tiles) && tiles >= min && tiles <= max))
    throw new Error(`A layer must be ${min} to ${max} tiles a side, not ${width} × ${height}.`);
  if (width * height > LIMITS.cellsPerLayer)
    throw new Error(
      `${width} × ${height} is more than the ${LIMITS.cellsPerLayer} tiles that a layer can hold.`,
    );
  return new GridDraft(emptyGrid(kind, width, height));
}

/** Copies onto blank cells, so only the chunks that exist cost time. */
function copyChunks(draft: GridDraft, source: TileGrid, from: Rect, by: Point): void {
  forEachChunk(source, (_, chunkX, chunkY) => {
    const part = intersectRects(from, chunkRect(chunkX, chunkY));
    if (part) draft.copyFrom(source, part, { x: part.x + by.x, y: part.y + by.y });
  });
}

export function movedGrid(grid: TileGrid, { size, blocks }: TileMove): TileGrid {
  const draft = blankGrid(grid, size);
  for (const { from, by } of blocks) copyChunks(draft, grid, from, by);
  return draft.finish();
}

/** Gives the grid another size and shifts its tiles. Null if that changes nothing. */
export function reframing(grid: TileGrid, { width, height }: Size, by: Point): TileMove | null {
  if (width === grid.width && height === grid.height && by.x === 0 && by.y === 0) return null;
  return { size: { width, height }, blocks: [{ from: gridRect(grid), by }] };
}

/** The grid at another size, with its tiles moved. What leaves the edge is dropped. */
export function reframed(grid: TileGrid, size: Size, byTiles: Point): TileGrid {
  const move = reframing(grid, size, byTiles);
  return move ? movedGrid(grid, move) : grid;
}

export function moveLayerTiles(transaction: Transaction, id: LayerId, move: TileMove | null): void {
  if (!move) return;
  transaction.setGrid(id, movedGrid(gridOf(transaction.settle(), id), move));
  transaction.moves.set(id, [...(transaction.moves.get(id) ?? []), move]);
}

export function anchorShift(from: Size, to: Size, anchor: Anchor): Point {
  return {
    x: Math.trunc((to.width - from.width) * anchor.x),
    y: Math.trunc((to.height - from.height) * anchor.y),
  };
}

/** One physics layer brings all the others, because the game reads them cell for cell. */
function withAllPhysics(map: MapContent, ids: readonly LayerId[]): Set<LayerId> {
  const physics = ids.some((id) => isPhysicsLayer(layerOf(map, id)))
    ? layersInOrder(map).filter(isPhysicsLayer)
    : [];
  return new Set([...ids, ...physics.map((layer) => layer.id)]);
}

/** A side that is not given stays as each layer has it. */
export function resizeLayers(
  transaction: Transaction,
  ids: readonly LayerId[],
  sides: Partial<Size>,
  anchor: Anchor = TOP_LEFT,
): void {
  const map = transaction.settle();
  const leadId = ids.find((id) => isPhysicsLayer(layerOf(map, id)));
  for (const id of withAllPhysics(map, ids)) {
    const grid = gridOf(map, id);
    const from = leadId && grid.kind !== 'design' ? gridOf(map, leadId) : grid;
    const size = { width: sides.width ?? from.width, height: sides.height ?? from.height };
    if (isLarge(size) && !isLarge(grid)) transaction.notes.add(LARGE_LAYER);
    moveLayerTiles(transaction, id, reframing(grid, size, anchorShift(from, size, anchor)));
  }
}

export function shiftLayers(transaction: Transaction, ids: readonly LayerId[], byTiles: Point): void {
  const map = transaction.settle();
  for (const id of withAllPhysics(map, ids))
    moveLayerTiles(transaction, id, reframing(gridOf(map, id), gridOf(map, id), byTiles));
}
