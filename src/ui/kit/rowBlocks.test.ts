import { expect, test } from 'vitest';
import { blockOfRow, builtBlocks } from './rowBlocks.ts';

const builtOf = (rowCount: number, wanted: number[]): number[] =>
  builtBlocks(rowCount, wanted).flatMap((isBuilt, block) => (isBuilt ? [block] : []));

test('a short list is built whole, wherever the view is', () => {
  expect(builtOf(41, [])).toEqual([0, 1, 2, 3, 4, 5]);
});

test('a long list builds only the wanted blocks and their neighbours', () => {
  expect(builtOf(10_000, [0, 600, 601])).toEqual([0, 1, 599, 600, 601, 602]);
  expect(builtOf(10_001, [blockOfRow(10_000)])).toEqual([1249, 1250]);
});
