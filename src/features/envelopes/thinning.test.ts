import { expect, test } from 'vitest';
import { drawnMarks } from './graphMarks.ts';

const keysOf = (count) =>
  Array.from({ length: count }, (_, index) => ({
    ref: { index, channel: index % 2 },
    selected: false,
    x: (index / count) * 800,
    y: 50 + Math.sin(index),
  }));
const drawn = (keys, width = 800) => drawnMarks({ keys, handles: [], grips: [] }, width).keys;

test('every key of an ordinary envelope is drawn', () => {
  expect(drawn(keysOf(400))).toHaveLength(400);
});

test('of 10,000 keys two a column and channel are drawn, with every peak and the selected key', () => {
  const keys = keysOf(10_000);
  keys[1234].y = -20;
  keys[4321].y = 300;
  keys[777].selected = true;
  const shown = drawn(keys);
  expect(shown).toHaveLength(100 * 2 * 2 + 1);
  expect(shown).toEqual(expect.arrayContaining([keys[1234], keys[4321], keys[777]]));
});

test('zoomed in, all the keys in view are drawn again', () => {
  const keys = keysOf(10_000);
  expect(drawn(keys, 20)).toEqual(keys.filter(({ x }) => x < 25));
});
