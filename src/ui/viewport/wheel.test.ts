import { expect, test } from 'vitest';
import { swipeDetector } from './wheel.ts';

const classify = (events) =>
  events
    .map(([deltaX, deltaY, timeStamp, deltaMode = 0]) => ({ deltaX, deltaY, timeStamp, deltaMode }))
    .map(swipeDetector());

test('wheel notches are no swipe, on any system', () => {
  expect(
    classify([
      [0, 100, 0],
      [0, -53, 10],
      [0, 3, 20, 1],
      [0, 4.000244140625, 30],
    ]),
  ).toEqual([false, false, false, false]);
});

test('a swipe stays a swipe as it gathers speed, until it pauses', () => {
  expect(
    classify([
      [0, 2, 0],
      [0, 90, 16],
      [3, 120, 32],
      [0, 120, 900],
    ]),
  ).toEqual([true, true, true, false]);
});
