import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readMap } from '../../mapfile/index.ts';
import { builtCommandLine } from '../../testing/commandLine.ts';
import { stockMapPath } from '../../testing/corpus.ts';

const { run, file, folder } = builtCommandLine();
const dm1 = stockMapPath('maps/dm1.map');

test('optimize writes a smaller map', () => {
  expect(run('optimize', dm1, 'small.map').stdout).toContain('% smaller');
  expect(readFileSync(join(folder, 'small.map')).length).toBeLessThan(readFileSync(dm1).length);
}, 30_000);

test('convert finds the art beside the command', () => {
  expect(run('convert', dm1, 'seven.map', '--to', '0.7').stdout).toContain('Nothing is lost.');
  const { map } = readMap(readFileSync(join(folder, 'seven.map')));
  expect([map.header.dialect, [...map.images.values()].some((image) => image.external)]).toEqual([
    '0.7',
    false,
  ]);
}, 30_000);

test('bad input writes nothing', () => {
  expect(run('optimize', file('bad.map', 'no map'), 'out.map').status).toBe(2);
  expect(run('convert', dm1, 'out.map', '--to', '0.8').stderr).toContain('--to 0.7 or --to ddnet');
  expect(existsSync(join(folder, 'out.map'))).toBe(false);
}, 30_000);
