import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { writeMap } from '../../mapfile/index.ts';
import { newMap } from '../../model/newRecords.ts';
import { builtCommandLine } from '../../testing/commandLine.ts';

const cli = builtCommandLine();

function mapWith(...settings: string[]) {
  const map = newMap();
  return writeMap({ ...map, header: { ...map.header, settings } });
}

test('exit codes, text and JSON', { timeout: 60_000 }, () => {
  const [a, b] = [cli.file('a.map', mapWith()), cli.file('b.map', mapWith('say \x1b[2J'))];
  expect(cli.run('diff', a, a)).toMatchObject({ status: 0, stdout: 'The maps have the same content.\n' });
  expect(cli.run('diff', a, b)).toMatchObject({
    status: 1,
    stdout: '~ Server settings\n    added: say \\u001b[2J\n1 difference.\n',
  });
  expect(JSON.parse(cli.run('diff', a, b, '--json').stdout)).toMatchObject({
    same: false,
    differences: [{ subject: 'settings' }],
  });
  for (const args of [[a], [a, cli.file('bad.map', 'text')]])
    expect(cli.run('diff', ...args)).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(/^teesmith: .*\n$/),
    });
});

test('git shows changed, added and renamed maps', { timeout: 60_000 }, () => {
  const env = { PATH: process.env.PATH, HOME: cli.folder, GIT_CONFIG_NOSYSTEM: '1' };
  const git = (...args: string[]) => execFileSync('git', args, { cwd: cli.folder, env, encoding: 'utf8' });
  const command = `"${process.execPath}" "${cli.script}" diff`;
  git('init', '-q');
  git('config', 'diff.teesmith.command', command);
  git('config', 'difftool.teesmith.cmd', `${command} "$LOCAL" "$REMOTE"`);
  git(
    'add',
    cli.file('.gitattributes', '*.map diff=teesmith\n'),
    cli.file('race.map', mapWith()),
    cli.file('old.map', mapWith('sv_hit 0')),
  );
  git('-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', 'commit', '-qm', 'Maps');
  cli.file('race.map', mapWith('sv_team 2'));
  expect(git('difftool', '-y', '-t', 'teesmith')).toContain('added: sv_team 2');
  git('mv', 'old.map', 'renamed.map');
  git('add', '--', cli.file('-new.map', mapWith('sv_solo_server 1')));
  const output = git('diff', '-M100%', 'HEAD');
  expect(output).toContain('teesmith diff a/race.map b/race.map\n~ Server settings\n    added: sv_team 2');
  expect(output).toContain('a/old.map b/renamed.map\nThe maps have the same content.');
  expect(output).toContain('+ layer Game / Game');
});
