import { expect, test } from 'vitest';
import { describeRecordings } from './recordings.ts';

test.each([
  [['demo'], 'this demo'],
  [['run'], 'this run'],
  [['demo', 'demo'], '2 demos'],
  [['run', 'ghost', 'run'], '3 recordings'],
] as const)('recordings of the kinds %j are called "%s"', (kinds, words) => {
  expect(describeRecordings(kinds.map((kind) => ({ kind })))).toBe(words);
});
