import MiniSearch from 'minisearch';

/** The words under one heading of the manual. */
export interface Passage {
  readonly href: string;
  readonly page: string;
  readonly heading: string;
  readonly text: string;
}

export interface Finding extends Passage {
  /** The text around the first word that was found, in pieces. Every second one is such a word. */
  readonly excerpt: readonly string[];
}

const MOST_FINDINGS = 12;
const CHARACTERS_BEFORE = 40;
const EXCERPT_CHARACTERS = 150;
const LETTER = '[\\p{L}\\p{N}]';

const tokenize = (text: string): string[] => text.match(new RegExp(`${LETTER}+`, 'gu')) ?? [];

function excerptOf(text: string, terms: readonly string[]): string[] {
  const found = new RegExp(`(?<!${LETTER})(${terms.join('|')})(?!${LETTER})`, 'iu');
  const start = text.lastIndexOf(' ', text.search(found) - CHARACTERS_BEFORE) + 1;
  const end = text.indexOf(' ', start + EXCERPT_CHARACTERS);
  return `${start > 0 ? '… ' : ''}${end < 0 ? text.slice(start) : `${text.slice(start, end)} …`}`.split(
    found,
  );
}

/** Gives a search for the passages that have every word of a query, the best first. */
export function searchIn(passages: readonly Passage[]): (query: string) => Finding[] {
  const index = new MiniSearch({
    fields: ['heading', 'page', 'text'],
    tokenize,
    searchOptions: { boost: { heading: 4, page: 1.5 }, prefix: true, combineWith: 'AND' },
  });
  index.addAll(passages.map((passage, id) => ({ id, ...passage })));
  return (query) => {
    const asTyped = index.search(query);
    return (asTyped.length > 0 ? asTyped : index.search(query, { fuzzy: 0.25 }))
      .slice(0, MOST_FINDINGS)
      .map(({ id, terms }) => {
        const passage = passages[id as number];
        return { ...passage, excerpt: excerptOf(passage.text, terms) };
      });
  };
}
