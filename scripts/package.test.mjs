import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readJson, root } from './lib/run.mjs';

const { dependencies, scripts } = readJson(join(root, 'package.json'));

// The page and the command are bundled, but the library is not.
test('the dependencies are exactly what the library imports', () => {
  const folders = readFileSync(join(root, 'tsconfig.core.json'), 'utf8').match(/(?<=")src\/\w+(?=")/g);
  const imported = folders.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true })
      .filter((name) => /(?<!\.test)\.ts$/.test(name))
      .map((name) => readFileSync(join(root, folder, name), 'utf8'))
      .flatMap((code) => code.match(/(?<= from ')(@[\w-]+\/)?[\w-]+(?=[^']*';$)/gm) ?? []),
  );
  expect(new Set(imported)).toEqual(new Set(Object.keys(dependencies)));
});

test('every project command is plain words, which mean the same to any shell', () => {
  expect(Object.values(scripts).filter((command) => !/^[a-z]+( [\w./-]+)*$/.test(command))).toEqual([]);
});
