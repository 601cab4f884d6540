import { expect, test } from 'vitest';
import { runCase } from './cases.ts';
import { loadSeeds } from './seeds.ts';

const seeds = loadSeeds();

test('spoilt files are refused in plain words, or draw, export and repair', async () => {
  const outcomes = [];
  for (let caseIndex = 0; caseIndex < 600; caseIndex++) outcomes.push(await runCase(seeds, 2026, caseIndex));
  expect(new Set(outcomes)).toEqual(new Set(['opened', 'refused', 'png', 'rules', 'settings']));
  expect(outcomes.filter((outcome) => outcome === 'opened').length).toBeGreaterThan(400);
}, 60_000);
