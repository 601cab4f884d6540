import { expect, test } from 'vitest';
import { physicsGrid } from '../model/document.ts';
import { cellAt } from '../model/tileGrid.ts';
import { wiredMap } from '../testing/wiredMap.ts';
import { compactNumbers, mergeNumbers, renumber, swapNumbers } from './renumber.ts';
import { transact } from './transaction.ts';

function after(kind, cells, settings, operation) {
  const map = transact(
    wiredMap(
      cells.map(([id, number], x) => [kind, x, 0, id, number]),
      settings,
    ),
    operation,
  );
  return [cells.map((_, x) => cellAt(physicsGrid(map, kind), x, 0).number), map.header.settings];
}

test('renumbering a tele leaves checkpoints alone and refuses a taken or impossible number', () => {
  const cells = [
    [26, 3],
    [27, 3],
    [29, 3],
    [27, 4],
  ];
  const to = (number) => after('tele', cells, [], (edit) => renumber(edit, 'tele', 3, number))[0];
  expect(to(9)).toEqual([9, 9, 3, 4]);
  expect(() => to(4)).toThrow('in use');
  expect(() => to(256)).toThrow('1 to 255');
});

test('swapping switches moves their settings but not the seconds of a penalty', () => {
  const settings = ['switch_open 2; switch_open 10 # 2', 'tune_zone 2 gravity 2'];
  expect(
    after(
      'switch',
      [
        [24, 2],
        [240, 10],
        [79, 2],
      ],
      settings,
      (edit) => swapNumbers(edit, 'switch', 2, 10),
    ),
  ).toEqual([
    [10, 2, 2],
    ['switch_open 10; switch_open 2 # 2', 'tune_zone 2 gravity 2'],
  ]);
});

test('a merged zone keeps the values of the zone that it joins', () => {
  const settings = ['tune_zone 1 gravity 1', 'tune_zone 2 gravity 2', 'tune_zone_enter 2 "hi"'];
  expect(
    after(
      'tune',
      [
        [68, 1],
        [68, 2],
      ],
      settings,
      (edit) => mergeNumbers(edit, 'tune', 2, 1),
    ),
  ).toEqual([
    [1, 1],
    ['tune_zone 1 gravity 1', 'tune_zone_enter 1 "hi"'],
  ]);
});

test('compacting keeps the order, number 0, and numbers that only a setting has apart', () => {
  expect(
    after(
      'tele',
      [
        [29, 40],
        [30, 7],
        [31, 255],
      ],
      [],
      (edit) => compactNumbers(edit, 'checkpoint'),
    )[0],
  ).toEqual([2, 1, 255]);
  expect(
    after(
      'switch',
      [
        [240, 9],
        [240, 0],
      ],
      ['switch_open 4'],
      (edit) => compactNumbers(edit, 'switch'),
    ),
  ).toEqual([[2, 0], ['switch_open 1']]);
});
