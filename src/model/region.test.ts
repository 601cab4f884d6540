import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  fewRectsOf,
  intersectRegions,
  rectRegion,
  regionArea,
  regionContains,
  regionOfRuns,
  subtractRegion,
  unionRegions,
} from './region.ts';

const runs = fc.array(fc.tuple(fc.nat(3), fc.nat(12), fc.nat(12)));
const covers = (list, { x, y }) => list.some(([row, left, right]) => row === y && x >= left && x < right);
const tiles = Array.from({ length: 4 * 13 }, (_, index) => ({ x: index % 13, y: Math.floor(index / 13) }));

test.each([
  [unionRegions, (a, b) => a || b],
  [subtractRegion, (a, b) => a && !b],
  [intersectRegions, (a, b) => a && b],
])('%o agrees with testing each tile', (combine, keep) => {
  const property = fc.property(runs, runs, (a, b) => {
    const region = combine(regionOfRuns(a), regionOfRuns(b));
    const expected = tiles.filter((tile) => keep(covers(a, tile), covers(b, tile)));
    expect(tiles.filter((tile) => regionContains(region, tile))).toEqual(expected);
    expect(regionArea(region)).toBe(expected.length);
  });
  fc.assert(property, { seed: 1 });
});

test('a region with a hole takes four rectangles, and the search for them can stop early', () => {
  const ring = subtractRegion(
    rectRegion({ x: 0, y: 0, width: 3, height: 4 }),
    rectRegion({ x: 1, y: 1, width: 1, height: 2 }),
  );
  expect(fewRectsOf(ring).map((rect) => Object.values(rect).join())).toEqual([
    '0,0,3,1',
    '0,1,1,2',
    '2,1,1,2',
    '0,3,3,1',
  ]);
  expect(fewRectsOf(ring, 1)).toHaveLength(2);
});
