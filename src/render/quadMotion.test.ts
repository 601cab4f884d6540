import { expect, it } from 'vitest';
import { newQuad } from '../model/newRecords.ts';
import { QuadMotion } from './quadMotion.ts';

const path = (id, end) => [
  id,
  {
    id,
    channels: 3,
    points: [[0, 0, 0, 0], end].map((values, at) => ({
      timeMs: at * 1000,
      curve: 1,
      values,
      tangents: null,
    })),
  },
];
const envelopes = new Map([path('envelope:slide', [500, 0, 0, 0]), path('envelope:turn', [0, 0, 180, 0])]);
const bar = (y, envelope, offsetMs = 0) => ({
  ...newQuad({ x: 0, y, width: 100, height: 2 }),
  positionEnvelope: { envelope, offsetMs },
});
const spot = (x, y) => ({ x, y, width: 1, height: 1 });

it('selects a quad wherever its envelope can take it, and nowhere else', () => {
  const motion = new QuadMotion(
    [bar(0, null), bar(1000, 'envelope:slide'), bar(2000, 'envelope:turn')],
    envelopes,
  );
  expect(motion.select(spot(50, 0))).toMatchObject({ firstQuad: 0, quadCount: 1, animated: false });
  expect(motion.select(spot(590, 1000))).toMatchObject({ firstQuad: 1, quadCount: 1, animated: true });
  expect(motion.select(spot(50, 2045))).toMatchObject({ firstQuad: 2, quadCount: 1 });
  expect(motion.select(spot(50, 1045)).quadCount).toBe(0);
  expect(motion.select(spot(610, 1000)).quadCount).toBe(0);
});

it('evaluates each pair of envelope and offset once, and a dangling one as at rest', () => {
  const slides = Array.from({ length: 50 }, () => bar(0, 'envelope:slide', 100));
  const motion = new QuadMotion([...slides, bar(0, { unresolvedIndex: 9 }, 7)], envelopes);
  const table = new Float32Array(motion.entries.length * 4);
  motion.evaluate(motion.select(spot(0, 0)).entries, 400, table);
  expect([...table]).toEqual([250, 0, 1, 0, 1, 1, 1, 1, 0, 0, 1, 0]);
});
