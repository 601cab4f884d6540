import { expect, test } from 'vitest';
import { wiredMap } from '../../testing/wiredMap.ts';
import { circuitsOf, fansAt } from './circuits.ts';
import { Reach, emittersIn } from './reach.ts';

test('cells that touch across a chunk border or corner are one patch', () => {
  const sizes = (...tiles) =>
    circuitsOf(wiredMap(tiles.map(([x, y]) => ['tele', x, y, 26, 1])), 'tele')[0].sources.map(
      (patch) => patch.cellCount,
    );
  expect(sizes([31, 31], [32, 32])).toEqual([2]);
  expect(sizes([32, 31], [31, 32])).toEqual([2]);
  expect(sizes([31, 5], [32, 6], [5, 31], [5, 32])).toEqual([2, 2]);
  expect(sizes([31, 5], [32, 7], [30, 31], [32, 32])).toEqual([1, 1, 1, 1]);
});

test('partners come nearest first, and a checkpoint falls back to the next lower exit', () => {
  const map = wiredMap([
    ['tele', 50, 50, 26, 1],
    ['tele', 1, 1, 27, 1],
    ['tele', 55, 50, 27, 1],
    ['tele', 9, 9, 29, 5],
    ['tele', 11, 9, 30, 1],
    ['tele', 13, 9, 30, 3],
    ['tele', 15, 9, 30, 6],
    ['switch', 3, 3, 24, 2],
    ['switch', 5, 3, 240, 2],
    ['switch', 6, 3, 210, 2],
    ['switch', 8, 3, 79, 2],
  ]);
  const partnersX = (x, y) =>
    fansAt(map, { x, y }).flatMap((fan) => fan.partners.map(({ anchor }) => anchor.x));
  expect([partnersX(50, 50), partnersX(1, 1), partnersX(9, 9), partnersX(3, 3)]).toEqual([
    [55, 1],
    [50],
    [13],
    [5],
  ]);
});

test('walls and laser blockers cut reach as on the server', () => {
  const reachRight = (id, obstacle, settings = []) => {
    const map = wiredMap(
      [
        ['switch', 10, 10, id],
        ['switch', 11, 10, 211],
        ['game', 13, 10, obstacle],
      ],
      settings,
    );
    const [emitter] = emittersIn(map, { x: 0, y: 0, width: 100, height: 100 });
    const reach = new Reach(map);
    return Math.floor((reach.rayEnds(emitter)[0] ?? reach.area(emitter)[0]).x / 32);
  };
  expect([0, 1, 4].map((obstacle) => reachRight(240, obstacle))).toEqual([16, 13, 16]);
  expect([0, 1, 4].map((obstacle) => reachRight(206, obstacle))).toEqual([16, 13, 13]);
  expect([0, 1, 4].map((obstacle) => reachRight(233, obstacle))).toEqual([32, 13, 13]);
  expect([0, 1, 4].map((obstacle) => reachRight(236, obstacle))).toEqual([32, 32, 13]);
  expect(reachRight(233, 0, ['sv_dragger_range 320'])).toBe(20);
});
