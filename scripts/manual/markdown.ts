import GithubSlugger from 'github-slugger';
import { Marked, Renderer, type Token, type Tokens } from 'marked';

export interface Section {
  /** The heading's anchor, as GitHub makes it. */
  readonly anchor: string;
  readonly heading: string;
  readonly depth: number;
  /** The plain words up to the next heading. */
  readonly text: string;
}

/** Where a page's relative links and pictures lie in the site. */
export interface Addresses {
  link(href: string): string;
  picture(href: string): { readonly src: string; readonly width?: number; readonly height?: number };
}

export const escapeHtml = (text: string): string =>
  text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

const isComment = ({ text }: { readonly text: string }): boolean => text.startsWith('<!--');

function wordsOf(token: Token): string {
  const inner = (parts: readonly Token[], between = ''): string => parts.map(wordsOf).join(between);
  if (token.type === 'html' && isComment(token as Tokens.HTML)) return '';
  if (token.type === 'list') return inner((token as Tokens.List).items, ' ');
  if (token.type === 'table') {
    const { header, rows } = token as Tokens.Table;
    return [...header, ...rows.flat()].flatMap((cell) => inner(cell.tokens) || []).join(' · ');
  }
  if ('tokens' in token && token.tokens) return inner(token.tokens);
  return 'text' in token ? String(token.text) : ' ';
}

export function renderMarkdown(
  markdown: string,
  addresses: Addresses,
): { html: string; sections: Section[] } {
  const anchors = new Map<Token, string>();
  const marked = new Marked({
    renderer: {
      heading(token) {
        const [id, tag] = [anchors.get(token), `h${token.depth}`];
        return `<${tag} id="${id}"><a href="#${id}">${this.parser.parseInline(token.tokens)}</a></${tag}>\n`;
      },
      link({ href, tokens }) {
        const place = /^\w+:/.test(href)
          ? `href="${escapeHtml(href)}" target="_blank" rel="noreferrer"`
          : `href="${escapeHtml(addresses.link(href))}"`;
        return `<a ${place}>${this.parser.parseInline(tokens)}</a>`;
      },
      image({ href, text }) {
        const { src, width, height } = addresses.picture(href);
        // With its size known, an anchor below it stays in place while it loads.
        const image = `<img src="${src}" alt="${escapeHtml(text)}" width="${width}" height="${height}" loading="lazy">`;
        return `<a class="picture" href="${src}" title="Show it at full size">${image}</a>`;
      },
      // These two may scroll sideways, which the keys must be able to do too.
      table(token) {
        return `<div class="table" tabindex="0">${Renderer.prototype.table.call(this, token)}</div>\n`;
      },
      code: ({ text }) => `<pre tabindex="0"><code>${escapeHtml(text)}</code></pre>\n`,
      html: (token) => (isComment(token) ? '' : escapeHtml(token.text)),
    },
  });

  const tokens = marked.lexer(markdown);
  const slugger = new GithubSlugger();
  const sections: (Section & { text: string })[] = [];
  for (const token of tokens) {
    const words = wordsOf(token).replace(/\s+/g, ' ').trim();
    const current = sections.at(-1);
    if (token.type === 'heading') {
      const anchor = slugger.slug(words);
      anchors.set(token, anchor);
      sections.push({ anchor, heading: words, depth: (token as Tokens.Heading).depth, text: '' });
    } else if (current) current.text = `${current.text} ${words}`.trim();
  }
  return { html: marked.parser(tokens), sections };
}
