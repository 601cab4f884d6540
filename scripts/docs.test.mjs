import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const manual = readdirSync('docs')
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);

/** A `#` in an example is a comment and not a heading. */
const proseOf = (page) => readFileSync(page, 'utf8').replace(/^```[^]*?^```/gm, '');

/** As GitHub makes them from headings. */
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );

const relativeLinksOf = (page) =>
  [...proseOf(page).matchAll(/\]\((?!\w+:)([^)#]*)(?:#([^)]*))?\)/g)].map(([, path, anchor]) => ({
    file: path ? posix.join(posix.dirname(page), path) : page,
    anchor,
  }));

const resolves = ({ file, anchor }) =>
  existsSync(file) && (anchor === undefined || anchorsOf(file).includes(anchor));

test('every relative link in the README and the manual leads to a file and a heading', () => {
  const broken = ['README.md', ...manual].flatMap((page) =>
    relativeLinksOf(page)
      .filter((link) => !resolves(link))
      .map((link) => ({ page, ...link })),
  );
  expect(broken).toEqual([]);
});

test('the README links to every page of the manual', () => {
  const linked = relativeLinksOf('README.md').map(({ file }) => file);
  expect(manual.filter((page) => !linked.includes(page))).toEqual([]);
});

test('the keys that newcomers from DDNet are sent to are keys of commands', () => {
  const moved = proseOf('docs/from-ddnet.md')
    .split(/^## /m)
    .find((section) => section.startsWith('What has moved'));
  const cells = moved.match(/[^|]+\|$/gm).join();
  const keys = cells.replaceAll('digit', '1').match(/`.+?`/g);
  const bound = proseOf('docs/keys.md').split('## Defaults')[1];
  expect(keys.length).toBeGreaterThan(10);
  expect(keys.filter((key) => !bound.includes(key))).toEqual([]);
});
