import { expect, test } from 'vitest';
import { makeCell } from '../../model/cells.ts';
import { turnCell, turnFlags } from './orientation.ts';

const ORIENTATIONS = [0, 1, 2, 3, 8, 9, 10, 11];

/** The point of the tile's picture that the game shows at (s, t). */
function sampled(flags, [s, t]) {
  const [u, v] = flags & 8 ? [t, 8 - s] : [s, t];
  return [flags & 1 ? 8 - u : u, flags & 2 ? 8 - v : v];
}

test.each([
  ['flipX', [7, 2]],
  ['flipY', [1, 6]],
  ['clockwise', [6, 1]],
  ['anticlockwise', [2, 7]],
])('%s moves the picture of a tile in every orientation', (turn, movedTo) => {
  for (const flags of ORIENTATIONS)
    expect(sampled(turnFlags(flags, turn), movedTo)).toEqual(sampled(flags, [1, 2]));
});

test('a mirrored mover or one-way hook filter gets flags that the server recognises', () => {
  for (const id of [64, 65, 67, 224, 225]) {
    const flipped = (turn) =>
      [0, 8, 3, 11].map((flags) => turnCell('game', makeCell({ id, flags }), turn).flags);
    expect(flipped('flipX')).toEqual([0, 11, 3, 8]);
    expect(flipped('flipY')).toEqual([3, 8, 0, 11]);
  }
});

test('tiles without a direction keep no flags, and stoppers keep all', () => {
  expect(turnCell('game', makeCell({ id: 9 }), 'clockwise').flags).toBe(0);
  expect(turnCell('game', makeCell({ id: 60 }), 'flipX').flags).toBe(1);
});

test('speedup angles follow every turn', () => {
  const turned = (turn) => turnCell('speedup', makeCell({ id: 28, angle: 30 }), turn).angle;
  expect(['flipX', 'flipY', 'clockwise', 'anticlockwise'].map(turned)).toEqual([150, 330, 120, 300]);
});
