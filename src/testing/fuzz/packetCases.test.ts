import { expect, test } from 'vitest';
import { runPacketCase } from './packetCases.ts';

test('spoilt packets are read, dropped, or end the download in plain words', () => {
  const outcomes = Array.from({ length: 300 }, (_, caseIndex) => runPacketCase(2026, caseIndex));
  expect(new Set(outcomes)).toEqual(new Set(['all read', 'some dropped', 'map refused']));
});
