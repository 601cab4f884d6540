import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeMap } from '../../mapfile/index.ts';
import { builtCommandLine } from '../../testing/commandLine.ts';
import { HALL, courseOf } from '../../testing/playCourse.ts';

const { run, file, folder } = builtCommandLine();

test('route writes a run that play finishes, and writes nothing without one', () => {
  const map = file('hall.map', writeMap(courseOf(HALL)));
  const found = run('route', map, '-o', 'hall.json', '--ticks', '20000', '--seed', '3', '--json');
  const played = run('play', map, 'hall.json', '--json');
  expect([found.status, played.status]).toEqual([0, 0]);
  const { ticks, raceTicks } = JSON.parse(played.stdout);
  expect(JSON.parse(found.stdout)).toMatchObject({ found: true, routeTicks: ticks, raceTicks });

  expect(run('route', map, '-o', 'none.json', '--avoid', '12, 0, 1, 9')).toMatchObject({
    status: 1,
    stdout: 'The finish cannot be reached: every way there is shut.\n',
  });
  expect(existsSync(join(folder, 'none.json'))).toBe(false);
  for (const [flag, value, cause] of [
    ['--from', '0,0', 'inside a wall'],
    ['--ticks', 'many', '--ticks takes a whole number'],
  ])
    expect(run('route', map, flag, value)).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(cause),
    });
}, 60_000);
