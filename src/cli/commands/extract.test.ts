import { mkdirSync, readFileSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { addSound } from '../../edit/sounds.ts';
import { transact } from '../../edit/transaction.ts';
import { packBytes, writeMap } from '../../mapfile/index.ts';
import { newMap } from '../../model/newRecords.ts';
import { builtCommandLine } from '../../testing/commandLine.ts';
import { stockMapPath } from '../../testing/corpus.ts';

const cli = builtCommandLine();
const PIXELS = Uint8Array.of(9, 8, 7, 0, 1, 2, 3, 255);

function mapWith(names, pixels = packBytes(PIXELS)) {
  const map = transact(newMap(), (edit) => {
    const images = names.map((name, at) => ({
      id: `image:x${at}`,
      name,
      width: 2,
      height: 1,
      format: 'rgba',
      external: false,
      pixels,
    }));
    for (const image of images) edit.put('images', image);
    addSound(edit, '..\\..\\tune', packBytes(Uint8Array.of(5)));
    const info = { author: 'a\x1b[2J\x9b\u202e\nb', version: '', credits: '', license: '' };
    edit.updateHeader({
      imageIds: images.map(({ id }) => id),
      settings: ['sv_team 1', 'tune gravity 1'],
      info,
    });
  });
  return writeMap(map);
}

test('extract keeps every name inside its folder, and apart from the others', () => {
  mkdirSync(join(cli.folder, 'out'));
  cli.file('private', 'untouched');
  symlinkSync('../private', join(cli.folder, 'out/grass.png'));
  const { status } = cli.run(
    'extract',
    cli.file('a.map', mapWith(['grass', 'GRASS', '../up', '/abs', 'C:\\x', '', 'nul', '..'])),
    'out',
  );
  expect(status).toBe(0);
  expect(readdirSync(cli.folder).sort()).toEqual(['a.map', 'out', 'private']);
  expect(readFileSync(join(cli.folder, 'private'), 'utf8')).toBe('untouched');
  expect(readdirSync(join(cli.folder, 'out')).sort()).toEqual(
    [
      'grass.png',
      'GRASS (2).png',
      '_up.png',
      '_abs.png',
      'C__x.png',
      'unnamed.png',
      '_nul.png',
      'unnamed (2).png',
      '_.._tune.opus',
      'settings.cfg',
    ].sort(),
  );
  expect([...PNG.sync.read(readFileSync(join(cli.folder, 'out/grass.png'))).data]).toEqual([...PIXELS]);
  expect(readFileSync(join(cli.folder, 'out/settings.cfg'), 'utf8')).toBe('sv_team 1\ntune gravity 1\n');
});

test('extract goes on past a damaged image', () => {
  const { status, stderr } = cli.run(
    'extract',
    cli.file('b.map', mapWith(['bad'], { bytes: Uint8Array.of(1, 2, 3), deflated: true, size: 8 })),
    'partly',
  );
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^teesmith: Skipped partly.bad\.png/)]);
  expect(readdirSync(join(cli.folder, 'partly'))).toContain('settings.cfg');
});

test('info describes a real map, and its sizes add up to the file', () => {
  const path = stockMapPath('maps/dm1.map');
  const summary = JSON.parse(cli.run('info', path, '--json').stdout);
  expect(summary.groups.flatMap((group) => group.layers)).toContainEqual({
    name: 'Game',
    kind: 'game',
    width: 60,
    height: 50,
  });
  expect(summary.sizes.reduce((sum, part) => sum + part.bytes, 0)).toBe(readFileSync(path).length);
  expect(cli.run('info', path).stdout).toMatch(/Teeworlds 0\.6[^]*grass_main[^]*Where the bytes go/);
});

test('control characters from a file never reach the terminal, and survive in JSON', () => {
  const file = cli.file('c.map', mapWith(['x\x07']));
  const [plain, json] = [cli.run('info', file).stdout, cli.run('info', file, '--json').stdout];
  expect((plain + json).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
  expect(JSON.parse(json).info.author).toBe('a\x1b[2J\x9b\u202e\nb');
});

test.each([
  [['info']],
  [['info', 'missing.map']],
  [['info', '.']],
  [['info', 'private']],
  [['info', 'a.map', '--wrong']],
  [['extract', 'a.map', 'private']],
])('%j gives exit code 2 and one line', (args) =>
  expect(cli.run(...args)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/^teesmith: [^\n]+\n$/),
  }),
);
