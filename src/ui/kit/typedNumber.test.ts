import { expect, test } from 'vitest';
import { parseTypedNumber, parseTypedPoint } from './typedNumber.ts';

test('numbers are read as people type them', () => {
  const read = (text) => parseTypedNumber(text, { min: -10, max: 10, decimals: 2 });
  expect([' 3 ', '+3', '0,5', '.5', '−2', '３', '-0'].map(read)).toEqual([3, 3, 0.5, 0.5, -2, 3, 0]);
});

test.each(['', 'x', '256', '-1', '1.5', '1,000', '1e2', '0x10'])(
  '%j is no whole number from 0 to 255',
  (text) => {
    expect(parseTypedNumber(text, { min: 0, max: 255 })).toBe('Type a whole number from 0 to 255.');
  },
);

test('a coordinate may be set off in any way', () => {
  for (const text of ['431, 80', '431,80', '431 80', '(431|80)', 'x: 431 y: 80'])
    expect(parseTypedPoint(text)).toEqual({ x: 431, y: 80 });
  expect(['431', '1,5 2,5'].map(parseTypedPoint)).toEqual([null, null]);
});
