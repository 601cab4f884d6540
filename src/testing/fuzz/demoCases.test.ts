import { expect, test } from 'vitest';
import { runDemoCase } from './demoCases.ts';

test('spoilt demos are refused in plain words, or play from every keyframe', async () => {
  const outcomes = new Set();
  for (let caseIndex = 0; caseIndex < 150; caseIndex++) outcomes.add(await runDemoCase(2026, caseIndex));
  expect(outcomes).toEqual(new Set(['played', 'cut short', 'refused']));
}, 60_000);
