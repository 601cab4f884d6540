import { escapeHtml, type Section } from './markdown.ts';

export interface Page {
  /** Its file in the manual's folder. */
  readonly file: string;
  readonly title: string;
  readonly html: string;
  readonly sections: readonly Section[];
}

export interface Group {
  readonly title: string;
  readonly links: readonly { readonly file: string; readonly title: string }[];
}

export const HOME = 'index.html';

const item = (href: string, title: string): string => `<li><a href="${href}">${escapeHtml(title)}</a></li>`;

function headingList({ sections }: Page): string {
  const listed = sections.filter(({ depth }) => depth === 2);
  return listed.length > 1
    ? `<ul>${listed.map(({ anchor, heading }) => item(`#${anchor}`, heading)).join('')}</ul>`
    : '';
}

function groupList({ title, links }: Group, page: Page): string {
  const items = links.map((link) =>
    link.file === page.file
      ? `<li><a href="${link.file}" aria-current="page">${escapeHtml(link.title)}</a>${headingList(page)}</li>`
      : item(link.file, link.title),
  );
  return `<p>${escapeHtml(title)}</p><ul aria-label="${escapeHtml(title)}">${items.join('')}</ul>\n`;
}

/** A whole document. `head` has the tags for its styles, script and policy. */
export function layOut(page: Page, groups: readonly Group[], head: string): string {
  const headings = headingList(page);
  const jumps = headings && `<details class="jumps"><summary>On this page</summary>${headings}</details>`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
${head}
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${page.file === HOME ? '' : `${escapeHtml(page.title)} · `}Teesmith manual</title>
<link rel="icon" href="../icon.svg" type="image/svg+xml">
</head>
<body>
<header class="bar">
<a class="button skip" href="#page">Skip to the text</a>
<a class="home" href="${HOME}" title="All pages"><img src="../icon.svg" alt="Teesmith" width="24" height="24"> Manual</a>
<search>
<input id="query" type="search" aria-label="Search the manual" placeholder="Search the manual" aria-keyshortcuts="/" autocomplete="off">
<div id="found" hidden><p role="status"></p><ul aria-label="Results"></ul></div>
</search>
<a class="button" href="../" target="_blank">Open the editor</a>
</header>
<nav class="pages" aria-label="Pages">
${groups.map((group) => groupList(group, page)).join('')}</nav>
<main id="page"${page.file === HOME ? ' class="index"' : ''}>
${page.html.replace('</h1>', () => `</h1>${jumps}`)}
<footer><a href="${HOME}">All pages</a> · <a href="about.html">About Teesmith</a></footer>
</main>
</body>
</html>
`;
}
