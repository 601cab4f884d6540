import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { root, toolPath } from './lib/run.mjs';

const importing = (path) => `import { value } from '${path}';\nexport const copy = value;\n`;
const cycle = (other) =>
  `import { next as other } from '${other}';\nexport const next = (): unknown => other;\n`;

const PLANTED = [
  ['src/model/upward.ts', importing('../ui/value.ts'), 'no-restricted-imports'],
  ['src/edit/deep/upward.ts', importing('../../ui/value.ts'), 'no-restricted-imports'],
  ['src/editor/react.ts', importing('react'), 'no-restricted-imports'],
  ['src/editor/pixi.ts', importing('pixi.js'), 'no-restricted-imports'],
  ['src/app/node.ts', importing('../cli/value.ts'), 'no-restricted-imports'],
  ['src/model/a.ts', cycle('./b.ts'), 'no-cycle'],
  ['src/model/b.ts', cycle('./a.ts'), 'no-cycle'],
  ['src/model/any.ts', 'export const value: any = 1;\n', 'no-explicit-any'],
  ['e2e/floating.spec.ts', 'export const wait = async () => {};\nwait();\n', 'no-floating-promises'],
];

const ALLOWED = [
  ['src/ui/value.ts', 'export const value = 1;\n'],
  ['src/model/value.ts', 'export const value = 1;\n'],
  ['src/edit/downward.ts', importing('../model/value.ts')],
  ['src/model/upward.test.ts', importing('../ui/value.ts')],
];

test('the linter catches each planted fault and nothing else', () => {
  const project = mkdtempSync(join(tmpdir(), 'teesmith-lint-'));
  onTestFinished(() => rmSync(project, { recursive: true, force: true }));
  for (const file of ['.oxlintrc.json', 'tsconfig.base.json'])
    copyFileSync(join(root, file), join(project, file));
  writeFileSync(join(project, 'tsconfig.json'), '{ "extends": "./tsconfig.base.json", "include": ["src"] }');
  for (const [path, code] of [...PLANTED, ...ALLOWED]) {
    mkdirSync(dirname(join(project, path)), { recursive: true });
    writeFileSync(join(project, path), code);
  }

  const { stdout } = spawnSync(process.execPath, [toolPath('oxlint'), '--type-aware', '--format=json'], {
    cwd: project,
    env: { ...process.env, PATH: join(root, 'node_modules', '.bin') + delimiter + process.env.PATH },
    encoding: 'utf8',
  });
  const found = JSON.parse(stdout).diagnostics.map(
    ({ filename, code }) => `${filename} ${/\((.*)\)/.exec(code)[1]}`,
  );
  expect(new Set(found)).toEqual(new Set(PLANTED.map(([path, , rule]) => `${path} ${rule}`)));
});
