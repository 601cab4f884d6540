import { clamp } from '../model/numbers.ts';
import { WORLD_PER_TILE, type Rect } from '../model/records.ts';
import { intersectRects } from '../model/region.ts';
import { gridRect, idAt, type TileGrid } from '../model/tileGrid.ts';
import type { GroupView } from './groupView.ts';
import type { Draw } from './painter.ts';

/** With more cells in view, looking for gaps takes too long and seldom finds few. */
const MOST_CELLS = 4096;

const within = (cell: number, count: number): number => clamp(cell, 0, count - 1);

/** A rectangle of the target around all that shows through a layer, or null if nothing does. */
function gapsIn(
  grid: TileGrid,
  { world, targetPixels }: GroupView,
  isOpaque: (id: number) => boolean,
): Rect | null {
  const cell = (at: number): number => Math.floor(at / WORLD_PER_TILE);
  const [firstX, lastX] = [cell(world.x), cell(world.x + world.width)];
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let y = cell(world.y); y <= cell(world.y + world.height); y++) {
    const shows = (x: number): boolean =>
      !isOpaque(idAt(grid, within(x, grid.width), within(y, grid.height)));
    let [first, last] = [firstX, lastX];
    while (first <= last && !shows(first)) first++;
    if (first > last) continue;
    while (!shows(last)) last--;
    [left, top, right, bottom] = [Math.min(left, first), Math.min(top, y), Math.max(right, last + 1), y + 1];
  }
  if (left > right) return null;
  const column = (x: number): number =>
    Math.round(((x * WORLD_PER_TILE - world.x) / world.width) * targetPixels.width);
  const row = (y: number): number =>
    Math.round(((y * WORLD_PER_TILE - world.y) / world.height) * targetPixels.height);
  // A pixel on a tile's very edge may be drawn from its neighbour.
  const [x, y] = [column(left) - 1, row(top) - 1];
  return { x, y, width: column(right) + 1 - x, height: row(bottom) + 1 - y };
}

/** Clips each layer to where it can show through the opaque tiles in front of it. The picture stays the same. */
export function withoutHidden(draws: readonly Draw[]): Draw[] {
  const kept: Draw[] = [];
  let open: Rect | null | undefined;
  for (const draw of draws.toReversed()) {
    const { view } = draw;
    const whole = gridRect(view.targetPixels);
    const scissor =
      open === undefined ? (view.scissor ?? whole) : open && intersectRects(open, view.scissor ?? whole);
    if (draw.type === 'sprites') kept.push(draw);
    else if (scissor) kept.push(open ? { ...draw, view: { ...view, scissor } } : draw);
    if (draw.type !== 'tiles' || !draw.isOpaque || !scissor || view.scissor) continue;
    if (view.world.width * view.world.height > MOST_CELLS * WORLD_PER_TILE ** 2) continue;
    const gaps = gapsIn(draw.grid, view, draw.isOpaque);
    open = gaps && intersectRects(gaps, scissor);
  }
  return kept.reverse();
}
