import { existsSync, lstatSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, posix, win32 } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { globalPlaces, needsBuild, removeLinkToClone } from './installation.mjs';

const GLOBAL = { npm_config_global: 'true' };

test.each([
  ['an install in the checkout', 'install', '/t/teesmith', {}, false],
  ['an install in one of its folders', 'ci', '/t/teesmith/src', {}, false],
  ['packing', 'pack', '/t/teesmith', {}, true],
  ['an install from a folder with a longer name', 'install', '/t/teesmith-user', {}, true],
  ['a global install of the checkout', 'install', '/t/teesmith', GLOBAL, true],
  ["npm's own install in a clone", 'install', '/t/teesmith', { ...GLOBAL, _PACOTE_NO_PREPARE_: 'x' }, false],
])('%s', (_name, command, folder, env, expected) => {
  expect(needsBuild({ npm_command: command, INIT_CWD: folder, ...env }, '/t/teesmith', posix)).toBe(expected);
});

test("on Windows the drive letter's case does not count, but the drive does", () => {
  const from = (folder) => needsBuild({ npm_command: 'ci', INIT_CWD: folder }, 'C:\\teesmith', win32);
  expect([from('c:\\Teesmith'), from('D:\\teesmith')]).toEqual([false, true]);
  expect(globalPlaces('C:\\npm', win32).folder).toBe('C:\\npm\\node_modules\\teesmith');
});

test.each([
  ['git-cloneAb12', false],
  ['my-checkout', true],
])('a global link to %s stays a link: %s', (name, staysLink) => {
  const prefix = mkdtempSync(join(tmpdir(), 'teesmith-prefix-'));
  onTestFinished(() => rmSync(prefix, { recursive: true, force: true }));
  const [root, { folder }] = [join(prefix, name), globalPlaces(prefix)];
  for (const made of [join(root, 'src'), dirname(folder)]) mkdirSync(made, { recursive: true });
  symlinkSync(root, folder, 'junction');
  removeLinkToClone({ ...GLOBAL, npm_config_global_prefix: prefix }, root);
  expect(lstatSync(folder).isSymbolicLink()).toBe(staysLink);
  expect(existsSync(join(root, 'src'))).toBe(true);
});
