import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { stockMapPath } from './testing/corpus.ts';

const examples = [...readFileSync('docs/library.md', 'utf8').matchAll(/```js\n([^]*?)```/g)].map(
  ([, code]) => code,
);
const [root, folder] = [process.cwd(), mkdtempSync(join(tmpdir(), 'teesmith-examples-'))];
const entry = JSON.stringify(resolve('src/index.ts'));
copyFileSync(stockMapPath('maps/dm1.map'), join(folder, 'dm1.map'));

afterAll(() => {
  process.chdir(root);
  rmSync(folder, { recursive: true });
});

test.each(examples.map((code, position) => [position + 1, code]))(
  'example %i of the library page runs',
  async (number, code) => {
    expect(code).toContain('assert');
    process.chdir(folder);
    writeFileSync(`example${number}.ts`, code.replace("'teesmith'", entry));
    await import(join(folder, `example${number}.ts`));
  },
);
