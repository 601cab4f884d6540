import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { builtCommandLine } from '../../testing/commandLine.ts';
import { stockMapPath } from '../../testing/corpus.ts';
import { writeDemo } from '../../testing/demoWriter.ts';
import { generatedGame, generatedPosition } from '../../testing/generatedGame.ts';

const { run, file, folder } = builtCommandLine();
const mapBytes = readFileSync(stockMapPath('maps/dm1.map'));
const bytes = writeDemo(generatedGame('0.6', 6, 1), { mapBytes, mapName: '../dm1' });

test('demo lists players, merged chat and positions', () => {
  const { stdout, stderr } = run('demo', file('a.demo', bytes), '--tick', '1270', '--json');
  expect(stderr).toBe('');
  expect(JSON.parse(stdout)).toEqual({
    mapName: '../dm1',
    mapSha256: '0b0c481d77519c32fbe85624ef16ec0fa9991aec7367ad538bd280f28d8c26cf',
    firstTick: 1000,
    lastTick: 1300,
    players: [{ id: 0, name: 'tee 0' }],
    chat: [{ tick: 1100, clientId: 0, text: 'hello' }],
    characters: [{ id: 0, ...generatedPosition(0, 1270) }],
  });
  expect(run('demo', 'a.demo', '--tick', '5')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('from tick 1000 to 1300'),
  });
  expect(run('demo', file('cut.demo', bytes.subarray(0, -3)))).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('0:02 tee 0: hello'),
    stderr: expect.stringContaining('after tick 1298'),
  });
}, 30_000);

test("extract writes a demo's map inside the folder, or says that it has none", () => {
  expect(run('extract', file('a.demo', bytes), 'out').status).toBe(0);
  expect(readFileSync(join(folder, 'out', '_dm1.map')).equals(mapBytes)).toBe(true);
  expect(run('extract', file('bare.demo', writeDemo([])), 'out')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('without its map'),
  });
}, 30_000);
