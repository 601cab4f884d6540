import { physicsGrid, type MapContent } from '../../model/document.ts';
import { clamp } from '../../model/numbers.ts';
import { PHYSICS_KINDS, type Point, type Rect } from '../../model/records.ts';
import { forEachPosition, rectRegion, regionOfRuns, type Region, type Run } from '../../model/region.ts';
import { containsTile, idAt } from '../../model/tileGrid.ts';
import { stretchedPart, type PartStretch } from './stretch.ts';
import { SIDE } from './wholeMap.ts';

const STEPS: readonly Point[] = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => ({ x, y })));

/** Where a cell's tiles were before the stretch. */
function originOf(cell: Point, stretch: PartStretch): Point {
  const { axis, seam, side, count } = stretch;
  const [changed, step] = [
    stretchedPart({ ...stretch, count: Math.max(count, 0) }),
    side * (cell[axis] - seam),
  ];
  if (step <= Math.min(count, 0) || !containsTile(changed, cell.x - changed.x, cell.y - changed.y))
    return cell;
  const end = stretch.part[axis] + (side > 0 ? stretch.part[SIDE[axis]] : -1);
  return { ...cell, [axis]: seam + side * clamp(step - count, 0, side * (end - seam)) };
}

/** The cells of an area that a stretch has put beside other physics than their design was drawn for. */
export function tornCells(before: MapContent, stretch: PartStretch, area: Rect): Region {
  const grids = PHYSICS_KINDS.flatMap((kind) => physicsGrid(before, kind) ?? []);
  const runs: Run[] = [];
  forEachPosition(rectRegion(area), (x, y) => {
    const origin = originOf({ x, y }, stretch);
    const isTorn = STEPS.some((step) => {
      const now = originOf({ x: x + step.x, y: y + step.y }, stretch);
      const [oldX, oldY] = [origin.x + step.x, origin.y + step.y];
      if (now.x === oldX && now.y === oldY) return false;
      return grids.some((grid) => idAt(grid, now.x, now.y) !== idAt(grid, oldX, oldY));
    });
    if (isTorn) runs.push([y, x, x + 1]);
  });
  return regionOfRuns(runs);
}
