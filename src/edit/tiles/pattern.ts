import { TileId } from '../../model/catalogue.ts';
import { EMPTY_CELL, type Cell } from '../../model/cells.ts';
import { GridDraft } from '../../model/gridDraft.ts';
import { mapTiles } from '../../model/gridScan.ts';
import type { Point, Rect } from '../../model/records.ts';
import { CHUNK_TILES, emptyGrid, gridRect, type TileGrid } from '../../model/tileGrid.ts';
import { storableCell, type WriteRules } from './cellWriter.ts';
import { isGameOrFront } from './hookthrough.ts';

export const wrap = (value: number, period: number): number => ((value % period) + period) % period;

/** Cuts a rectangle along the copies of a repeated grid. Gives each part within the grid, and what moves it to its place. */
export function forEachCopy(
  { width, height }: TileGrid,
  origin: Point,
  rect: Rect,
  visit: (part: Rect, by: Point) => void,
): void {
  const [right, bottom] = [rect.x + rect.width, rect.y + rect.height];
  for (let top = rect.y - wrap(rect.y - origin.y, height); top < bottom; top += height) {
    for (let left = rect.x - wrap(rect.x - origin.x, width); left < right; left += width) {
      const [x, y] = [Math.max(rect.x - left, 0), Math.max(rect.y - top, 0)];
      const size = { width: Math.min(right - left, width) - x, height: Math.min(bottom - top, height) - y };
      visit({ x, y, ...size }, { x: left, y: top });
    }
  }
}

/** The grid repeated until it is worth copying in bulk. */
export function widened(grid: TileGrid): TileGrid {
  const [width, height] = [grid.width, grid.height].map((size) => size * Math.ceil(CHUNK_TILES / size));
  if (width === grid.width && height === grid.height) return grid;
  const draft = new GridDraft(emptyGrid(grid.kind, width, height));
  forEachCopy(grid, { x: 0, y: 0 }, gridRect(draft.current), (part, by) => draft.copyFrom(grid, part, by));
  return draft.finish();
}

/** A piece of a brush, split by how it can be written. */
export interface Pattern {
  /** The cells as they are stored, to be copied byte for byte. */
  readonly stored: TileGrid;
  /** Those that need the cell writer afterwards: hookthroughs, and tiles that the layer does not know. */
  readonly delicate: TileGrid;
}

/** For painting `bounds`. Of a piece that reaches beyond them, only what lands there is read. */
export function patternOf(
  source: TileGrid,
  origin: Point,
  bounds: Rect,
  { allowUnused, verbatim }: Pick<WriteRules, 'allowUnused' | 'verbatim'>,
): Pattern {
  const part = {
    ...bounds,
    x: wrap(bounds.x - origin.x, source.width),
    y: wrap(bounds.y - origin.y, source.height),
  };
  const isRepeated = part.x + part.width > source.width || part.y + part.height > source.height;
  const grid = isRepeated ? widened(source) : source;
  const within = isRepeated ? undefined : part;
  const { kind, width, height } = grid;
  let hasDelicate = verbatim === true && isGameOrFront(kind);
  const isDelicate = (cell: Cell): boolean =>
    (isGameOrFront(kind) && cell.id === TileId.hookthrough) || !storableCell(kind, cell, allowUnused);
  const stored = verbatim
    ? grid
    : mapTiles(
        grid,
        (cell) => {
          hasDelicate ||= isDelicate(cell);
          return storableCell(kind, cell, allowUnused) ?? EMPTY_CELL;
        },
        { within },
      );
  const delicate = hasDelicate
    ? mapTiles(grid, (cell) => (isDelicate(cell) ? cell : EMPTY_CELL), { within })
    : emptyGrid(kind, width, height);
  return { stored, delicate };
}
