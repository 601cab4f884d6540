import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { searchIn } from '../../src/features/help/manualSearch.ts';
import { manualFiles } from './files.ts';
import { renderMarkdown } from './markdown.ts';

const files = manualFiles('.', '');
const pages = [...files].filter(([name]) => name.endsWith('.html')) as [string, string][];
const search = searchIn(JSON.parse(files.get('search.json') as string));

function leadsSomewhere(address: string, from: string): boolean {
  const [file, anchor] = address.split('#');
  const content = files.get(file || from);
  return content !== undefined && (!anchor || String(content).includes(` id="${anchor}"`));
}

test('every link, picture and search result of the built manual leads to a file and a heading', () => {
  const links = pages.flatMap(([name, html]) =>
    [...html.matchAll(/ (?:href|src)="(?!https:|\.\.\/(?:icon\.svg)?")([^"]*)"/g)].map(([, to]) => [
      to,
      name,
    ]),
  );
  const results = JSON.parse(files.get('search.json') as string).map(({ href }) => [href, 'search.json']);
  expect(links.length).toBeGreaterThan(1000);
  expect([...links, ...results].filter(([to, from]) => !leadsSomewhere(to, from))).toEqual([]);
});

test('the list beside each page has every page of docs/', () => {
  const list = /<nav.*<\/nav>/s.exec(files.get('index.html') as string)[0];
  const listed = [...list.matchAll(/href="(.+?)\.html"/g)].map(([, name]) => `${name}.md`);
  expect(listed.sort()).toEqual(
    readdirSync('docs')
      .filter((name) => name.endsWith('.md'))
      .sort(),
  );
});

test('markup in a page shows as text, and a comment does not show', () => {
  const markdown = '# A `<b>` tag\n\n<!-- prettier-ignore -->\n\n<script>x</script>\n\n```\n# <i>\n```\n';
  const { html, sections } = renderMarkdown(markdown, { link: String, picture: () => expect.unreachable() });
  expect(html).not.toMatch(/<(b|script|i)>|prettier/);
  expect(sections).toEqual([
    { anchor: 'a-b-tag', heading: 'A <b> tag', depth: 1, text: '<script>x</script> # <i>' },
  ]);
});

test.each([
  ['tune zones', 'layers.html#tune-zones'],
  ['TLS prox', 'hosting-rooms.html#behind-a-tls-proxy'],
  ['automaper', 'automapper.html'],
])('searching for "%s" finds %s first', (query, href) => {
  expect(search(query)[0].href).toBe(href);
});

test('a result shows the words around what was found, and signs alone find nothing', () => {
  const text = `${'before '.repeat(30)}a Hook, hooked${' after'.repeat(40)}`;
  const find = searchIn([{ href: 'a.html', page: 'A', heading: 'A', text }]);
  expect(find('hook')[0].excerpt).toEqual([
    expect.stringMatching(/^… (before ){1,8}a $/),
    'Hook',
    ', ',
    'hooked',
    expect.stringMatching(/^( after){10,20} …$/),
  ]);
  expect([find('(*['), find(''), find('hook zebra')]).toEqual([[], [], []]);
});
