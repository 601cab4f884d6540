import { readFileSync, readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import { imageMeta } from 'image-meta';
import type { Passage } from '../../src/features/help/manualSearch.ts';
import { HOME, layOut, type Group, type Page } from './layout.ts';
import { renderMarkdown } from './markdown.ts';

/** By their paths in the manual's folder. */
export type ManualFiles = Map<string, string | Uint8Array>;

const README = 'README.md';
const HOME_HEADING = `# Teesmith manual

In the editor, **F1** opens this manual at the dialog, panel, tool or layer that you are using.
`;

/** Takes a path in the repository. */
function placeInManual(path: string): string {
  if (path === README) return 'about.html';
  if (path === 'LICENSE') return 'licence.txt';
  if (!path.startsWith('docs/'))
    throw new Error(`The manual links to ${path}, which the site does not have.`);
  return path.slice('docs/'.length).replace(/\.md$/, '.html');
}

/** The part of the README that lists the pages, with its groups one level higher. */
function indexOf(readme: string): string {
  const index = readme.split(/^## /m).find((part) => part.startsWith('Manual\n'));
  if (!index) throw new Error('The README has no section "Manual".');
  return index.slice('Manual\n'.length).replace(/^### /gm, '## ');
}

function groupsOf(index: string): Group[] {
  return index
    .split(/^## /m)
    .slice(1)
    .map((part) => ({
      title: part.split('\n')[0],
      links: [...part.matchAll(/^\| \[(.+?)\]\((.+?)\)/gm)].map(([, title, path]) => ({
        title,
        file: placeInManual(path),
      })),
    }));
}

const passagesOf = ({ file, title, sections }: Page): Passage[] =>
  sections.map(({ anchor, heading, depth, text }) => ({
    href: depth === 1 ? file : `${file}#${anchor}`,
    page: title,
    heading,
    text,
  }));

/** The README and the pages of docs/ as a small site, with their pictures and the text to search. */
export function manualFiles(root: string, head: string): ManualFiles {
  const files: ManualFiles = new Map();
  const read = (path: string): string => readFileSync(join(root, path), 'utf8').replaceAll('\r\n', '\n');
  const copy = (path: string): Buffer => {
    const bytes = readFileSync(join(root, path));
    files.set(placeInManual(path), bytes);
    return bytes;
  };
  const pageOf = (source: string, markdown = read(source), file = placeInManual(source)): Page => {
    const resolve = (href: string): string => posix.join(posix.dirname(source), href);
    const rendered = renderMarkdown(markdown, {
      link: (href) =>
        href.replace(/^[^#]+/, (path) => {
          if (!path.endsWith('.md')) copy(resolve(path));
          return placeInManual(resolve(path));
        }),
      picture: (href) => ({ src: placeInManual(resolve(href)), ...imageMeta(copy(resolve(href))) }),
    });
    return { file, title: rendered.sections[0].heading, ...rendered };
  };

  const index = indexOf(read(README));
  const groups = groupsOf(index);
  const names = readdirSync(join(root, 'docs')).filter((name) => name.endsWith('.md'));
  const pages = names.map((name) => pageOf(`docs/${name}`));
  for (const page of [...pages, pageOf(README), pageOf(README, HOME_HEADING + index, HOME)])
    files.set(page.file, layOut(page, groups, head));
  return files.set('search.json', JSON.stringify(pages.flatMap(passagesOf)));
}
