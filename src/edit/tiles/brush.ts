import { TileId } from '../../model/catalogue.ts';
import type { Cell } from '../../model/cells.ts';
import { gridOf, layerOf, physicsGrid, type MapContent } from '../../model/document.ts';
import { GridDraft } from '../../model/gridDraft.ts';
import type { LayerId } from '../../model/ids.ts';
import type { Point, Rect, TileKind } from '../../model/records.ts';
import { emptyGrid, forEachTile, idAt, type TileGrid } from '../../model/tileGrid.ts';
import type { GroupPlacement, Size } from '../../model/view.ts';
import { originOf, type LayerOrigin } from '../parts/layerOrigin.ts';
import { groupShift } from './groupShift.ts';
import { turnCell, turnPosition, turnSize, type Turn } from './orientation.ts';
import { rectRegion, shiftRegion, type Region } from '../../model/region.ts';
import { tileUses } from '../../model/tileSearch.ts';
import { turnRegion } from './shapes.ts';
import { mapTiles } from '../../model/gridScan.ts';

export interface BrushPiece {
  /** The name of the layer that it was copied from. */
  readonly name: string;
  readonly grid: TileGrid;
  /** For design tiles that were copied from a map. */
  readonly origin?: LayerOrigin;
  /** With this it goes into no other layer. */
  readonly layerId?: LayerId;
}

/** A rectangle of cells for one or several layers. It belongs to no map. */
export interface Brush extends Size {
  readonly pieces: readonly BrushPiece[];
  /** The cells that it paints, if they are not the whole rectangle. */
  readonly mask?: Region;
}

/** The cells that one stamp covers. */
export function brushRegion({ width, height, mask }: Brush, topLeft: Point): Region {
  return mask ? shiftRegion(mask, topLeft) : rectRegion({ x: topLeft.x, y: topLeft.y, width, height });
}

export function makeBrush(kind: TileKind, size: Size, cellFor: (x: number, y: number) => Cell): Brush {
  const draft = new GridDraft(emptyGrid(kind, size.width, size.height));
  for (let y = 0; y < size.height; y++) for (let x = 0; x < size.width; x++) draft.set(x, y, cellFor(x, y));
  return { width: size.width, height: size.height, pieces: [{ name: '', grid: draft.finish() }] };
}

/** `frame` is the group whose tiles the area counts. Layers of other groups give what lies at the same spot. */
export function copyBrush(
  map: MapContent,
  layerIds: readonly LayerId[],
  area: Rect,
  frame?: GroupPlacement,
): Brush {
  const hasFront = layerIds.some((id) => gridOf(map, id).kind === 'front');
  const front = physicsGrid(map, 'front');
  const pieces = layerIds.map((layerId) => {
    const [layer, source] = [layerOf(map, layerId), gridOf(map, layerId)];
    const shift = groupShift(map, layerId, frame);
    const rect = { ...area, x: area.x + shift.x, y: area.y + shift.y };
    const draft = new GridDraft(emptyGrid(source.kind, rect.width, rect.height));
    draft.copyFrom(source, rect, { x: 0, y: 0 });
    if (source.kind === 'game' && front && !hasFront) {
      // The game layer holds only half of a hookthrough; read as the whole tile, it survives the copy.
      const readWhole = (cell: Cell, x: number, y: number): void => {
        if (cell.id === TileId.hookthrough && idAt(source, x, y) === TileId.unhookable)
          draft.set(x - rect.x, y - rect.y, cell);
      };
      forEachTile(front, readWhole, rect);
    }
    const origin = layer.type === 'tiles' && layer.kind === 'design' ? originOf(map, layer) : undefined;
    return { name: layer.name, grid: draft.finish(), origin };
  });
  return { width: area.width, height: area.height, pieces };
}

export function isAirBrush(brush: Brush): boolean {
  return brush.pieces.every(({ grid }) => tileUses(grid).length === 0);
}

export function mapBrushCells(brush: Brush, change: (cell: Cell, kind: TileKind, at: Point) => Cell): Brush {
  const pieces = brush.pieces.map(({ grid, ...piece }) => {
    const draft = new GridDraft(grid);
    forEachTile(grid, (cell, x, y) => draft.set(x, y, change(cell, grid.kind, { x, y })));
    return { ...piece, grid: draft.finish() };
  });
  return { ...brush, pieces };
}

export function turnBrush(brush: Brush, turn: Turn, anyFlags = false): Brush {
  const size = turnSize(brush, turn);
  const placing = { ...size, place: (tile: Point) => turnPosition(tile, brush, turn) };
  const pieces = brush.pieces.map(({ grid, ...piece }) => ({
    ...piece,
    grid: mapTiles(grid, (cell) => turnCell(grid.kind, cell, turn, anyFlags), { placing }),
  }));
  return { ...brush, ...size, pieces, mask: brush.mask && turnRegion(brush.mask, brush, turn) };
}
