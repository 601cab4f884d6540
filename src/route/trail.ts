export const BEGINNING = -1;
const WORDS_PER_LEG = 3;

export interface Leg {
  readonly seed: number;
  readonly ticks: number;
}

/** How each stored state came about: the leg before it, and the seed and length of the try that led on from there. */
export class Trail {
  private words = new Int32Array(256 * WORDS_PER_LEG);
  private end = 0;

  /** With the room that it takes while it grows or is pruned. */
  get bytes(): number {
    return this.words.byteLength * 3;
  }

  add(before: number, seed: number, ticks: number): number {
    if (this.end === this.words.length) {
      const words = new Int32Array(this.end * 2);
      words.set(this.words);
      this.words = words;
    }
    const { words, end } = this;
    words[end] = before;
    words[end + 1] = seed;
    words[end + 2] = ticks;
    this.end += WORDS_PER_LEG;
    return end;
  }

  legsTo(last: number): Leg[] {
    const legs: Leg[] = [];
    for (let leg = last; leg !== BEGINNING; leg = this.words[leg])
      legs.push({ seed: this.words[leg + 1], ticks: this.words[leg + 2] });
    return legs.reverse();
  }

  /** Gives a function that copies a leg, with all that leads to it, and returns the copy. None is copied twice. */
  copierTo(trail: Trail): (leg: number) => number {
    const renamed = new Int32Array(this.end / WORDS_PER_LEG).fill(BEGINNING);
    return (last) => {
      const missing: number[] = [];
      let leg = last;
      for (; leg !== BEGINNING && renamed[leg / WORDS_PER_LEG] === BEGINNING; leg = this.words[leg])
        missing.push(leg);
      let kept = leg === BEGINNING ? BEGINNING : renamed[leg / WORDS_PER_LEG];
      for (const old of missing.reverse())
        kept = renamed[old / WORDS_PER_LEG] = trail.add(kept, this.words[old + 1], this.words[old + 2]);
      return kept;
    };
  }
}
