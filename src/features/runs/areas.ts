import type { Rect } from '../../model/records.ts';

function around(a: Rect, b: Rect): Rect {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return {
    x,
    y,
    width: Math.max(a.x + a.width, b.x + b.width) - x,
    height: Math.max(a.y + a.height, b.y + b.height) - y,
  };
}

export const boundsOfAreas = (areas: readonly Rect[]): Rect | null =>
  areas.length > 0 ? areas.reduce(around) : null;
