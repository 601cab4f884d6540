import type { Point } from '../../model/records.ts';

/** The tiles from one to another, both included, each touching the one before at a side or a corner. */
export function tilesAlong(from: Point, to: Point): Point[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return Array.from({ length: steps + 1 }, (_, step) => {
    const share = steps === 0 ? 0 : step / steps;
    return {
      x: from.x + Math.round((to.x - from.x) * share),
      y: from.y + Math.round((to.y - from.y) * share),
    };
  });
}
