import { Tape, type Transferable } from '../physics/tape.ts';

const PAGE_WORDS = 1 << 18;
/** Many searches are tiny, so the first page starts small and grows. */
const FIRST_PAGE_WORDS = 1 << 12;

/** Game states in pages of words, so that storing one allocates nothing. A state is known by its address. */
export class Shelf {
  private page = new Tape(new Int32Array(FIRST_PAGE_WORDS));
  private readonly pages: (Tape | null)[] = [this.page];
  private end = 0;
  private largestWords = 0;
  private fullBytes = 0;

  get bytes(): number {
    return this.fullBytes + this.page.words.byteLength;
  }

  put(state: Transferable): number {
    if (this.end >= PAGE_WORDS) {
      this.fullBytes = this.bytes;
      // A page's last state may begin just short of its end.
      this.page = new Tape(new Int32Array(PAGE_WORDS + 2 * this.largestWords));
      this.pages.push(this.page);
      this.end = 0;
    }
    const start = this.end;
    this.page.write(state, start);
    this.end = this.page.at;
    this.largestWords = Math.max(this.largestWords, this.end - start);
    return (this.pages.length - 1) * PAGE_WORDS + start;
  }

  take(address: number, state: Transferable): void {
    this.pages[Math.floor(address / PAGE_WORDS)]?.read(state, address % PAGE_WORDS);
  }

  /** Lets go of the pages before an address. */
  dropBefore(address: number): void {
    for (let page = Math.floor(address / PAGE_WORDS) - 1; this.pages[page]; page--) this.pages[page] = null;
  }
}
