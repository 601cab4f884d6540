import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { stockMapPath, stockMaps, teeworldsMapPath } from './corpus.ts';
import { ddnetTool, loadsInDDNet, loadsInTeeworlds } from './gameServers.ts';

describe.each([
  ['DDNet', loadsInDDNet, stockMapPath('maps/Gold Mine.map')],
  ['Teeworlds', loadsInTeeworlds, teeworldsMapPath('dm1.map')],
])('the %s server', (_name, loads, path) => {
  test('loads a stock map', async () => {
    const { loaded, log } = await loads(readFileSync(path));
    expect(loaded, log).toBe(true);
  });

  test('refuses a file that is no map', async () => {
    const { loaded, log } = await loads(new TextEncoder().encode('not a map'.repeat(20)));
    expect(log).toContain('failed to load map');
    expect(loaded).toBe(false);
  });

  test('refuses a map cut short in its index', async () => {
    const { loaded, log } = await loads(readFileSync(path).subarray(0, 300));
    expect(loaded, log).toBe(false);
  });
});

test('finds the map tools and every stock map', () => {
  expect(existsSync(ddnetTool('map_extract'))).toBe(true);
  const names = stockMaps().map((map) => map.name);
  expect(names).toEqual(expect.arrayContaining(['ddnet/maps/dm1', 'teeworlds/maps/dm1']));
  expect(new Set(names).size).toBe(names.length);
});
