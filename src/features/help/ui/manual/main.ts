// The script of the manual's pages, which scripts/manual/ builds. It shares nothing with the editor's.
import { searchIn, type Finding, type Passage } from '../../manualSearch.ts';

function part<Kind extends HTMLElement>(selector: string): Kind {
  const found = document.querySelector<Kind>(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return found;
}

function element(tag: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

const [area, query, found] = [part('search'), part<HTMLInputElement>('#query'), part('#found')];
const [status, list] = [part('#found p'), part('#found ul')];

let loading: Promise<ReturnType<typeof searchIn>> | undefined;

async function loadSearch(): Promise<ReturnType<typeof searchIn>> {
  return searchIn((await (await fetch('search.json')).json()) as Passage[]);
}

function rowOf({ href, page, heading, excerpt }: Finding): HTMLElement {
  const link = element(
    'a',
    element('strong', heading === page ? page : `${page} › ${heading}`),
    element('span', ...excerpt.map((piece, at) => (at % 2 ? element('mark', piece) : piece))),
  );
  link.setAttribute('href', href);
  return element('li', link);
}

async function showFindings(): Promise<void> {
  try {
    const findings = (await (loading ??= loadSearch()))(query.value);
    list.replaceChildren(...findings.map(rowOf));
    status.textContent = findings.length > 0 ? '' : 'Nothing was found. Try fewer words.';
  } catch {
    loading = undefined;
    status.textContent = 'The search could not be loaded. Check your connection and try again.';
  }
  found.hidden = query.value.trim() === '' || !area.contains(document.activeElement);
}

function moveFocus(step: number): void {
  const stops: HTMLElement[] = [query, ...list.querySelectorAll('a')];
  stops.at((stops.findIndex((stop) => stop === document.activeElement) + step) % stops.length)?.focus();
}

query.addEventListener('focus', showFindings);
query.addEventListener('input', showFindings);
area.addEventListener('keydown', (event) => {
  if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
    event.preventDefault();
    moveFocus(event.key === 'ArrowDown' ? 1 : -1);
  } else if (event.key === 'Enter' && event.target === query) {
    void showFindings().then(() => list.querySelector('a')?.click());
  } else if (event.key === 'Escape') {
    query.value = '';
    query.focus();
    found.hidden = true;
  }
});
// Safari gives a clicked link no focus, so the list would close before the click.
found.addEventListener('mousedown', (event) => event.preventDefault());
list.addEventListener('click', () => (found.hidden = true));
area.addEventListener('focusout', ({ relatedTarget }) => {
  if (!(relatedTarget instanceof Node && area.contains(relatedTarget))) found.hidden = true;
});
addEventListener('keydown', (event) => {
  if (event.key !== '/' || event.target === query) return;
  event.preventDefault();
  query.focus();
  query.select();
});

const [pages, current] = [part('.pages'), document.querySelector<HTMLElement>('[aria-current]')];
if (current) pages.scrollTop = current.offsetTop - pages.clientHeight / 3;
