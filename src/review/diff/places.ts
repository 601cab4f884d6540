import { forEachRun, rectAround, type Region } from '../../model/region.ts';
import type { Rect } from '../../model/records.ts';

const BUCKET_TILES = 8;

interface Bucket {
  readonly column: number;
  readonly row: number;
  bounds: Rect;
}

/** A rectangle of tiles around each cluster of cells, from the top. */
export function placesOf(cells: Region): Rect[] {
  const buckets = new Map<string, Bucket>();
  forEachRun(cells, (y, left, right) => {
    for (let x = left; x < right;) {
      const [column, row] = [Math.floor(x / BUCKET_TILES), Math.floor(y / BUCKET_TILES)];
      const bounds = { x, y, width: Math.min(right, (column + 1) * BUCKET_TILES) - x, height: 1 };
      const bucket = buckets.get(`${column},${row}`);
      if (bucket) bucket.bounds = rectAround(bucket.bounds, bounds);
      else buckets.set(`${column},${row}`, { column, row, bounds });
      x += bounds.width;
    }
  });
  const places: Rect[] = [];
  for (const [key, first] of buckets) {
    buckets.delete(key);
    const cluster = [first];
    for (const { column, row } of cluster) {
      for (let at = 0; at < 9; at++) {
        const nearKey = `${column + (at % 3) - 1},${row + Math.floor(at / 3) - 1}`;
        const near = buckets.get(nearKey);
        if (near && buckets.delete(nearKey)) cluster.push(near);
      }
    }
    places.push(cluster.map(({ bounds }) => bounds).reduce(rectAround));
  }
  return places;
}
