import { expect, test } from 'vitest';
import { newMap } from '../model/newRecords.ts';
import { getTile, setTile } from './tileAccess.ts';
import { transact } from './transaction.ts';

test('setTile creates a missing layer and zeroes omitted fields', () => {
  const map = transact(newMap(), (edit) => {
    setTile(edit, 'speedup', 3, 4, { id: 28, force: 9, maxSpeed: 5, angle: 300 });
    setTile(edit, 'speedup', 3, 4, { id: 28, angle: 359 });
  });
  expect(getTile(map, 'speedup', 3, 4)).toEqual({ id: 28, force: 0, maxSpeed: 0, angle: 359 });
  expect(getTile(map, [1, 1], 3, 4).angle).toBe(359);
  expect(getTile(map, 'tune', 3, 4)).toEqual({ id: 0, number: 0 });
});

test.each([
  ['tele', 50, 0, { id: 26 }, /50 × 50/],
  ['tele', 0.5, 0, { id: 26 }, /not a tile/],
  ['tele', 0, 0, { number: 256 }, /0 to 255/],
  ['speedup', 0, 0, { angle: 360 }, /0 to 359/],
  ['game', 0, 0, { force: 1 }, /no "force"/],
  ['walls', 0, 0, {}, /not a layer/],
  [[0, 0], 0, 0, {}, /not a tile layer/],
  [[9, 0], 0, 0, {}, /no layer 0 in group 9/],
])('setTile refuses %j at %d, %d with %j', (layer, x, y, fields, message) => {
  expect(() => transact(newMap(), (edit) => setTile(edit, layer, x, y, fields))).toThrow(message);
});
