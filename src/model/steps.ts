/** Long work that can pause. It yields the share that is done, between 0 and 1. */
export type Steps<Result = void> = Generator<number, Result, void>;

export function atOnce<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const next = steps.next();
    if (next.done) return next.value;
  }
}

/** Steps that make up part `index` of `count` equal parts of a larger work. */
export function* asPart<Result>(steps: Steps<Result>, index: number, count: number): Steps<Result> {
  for (;;) {
    const next = steps.next();
    if (next.done) return next.value;
    yield (index + next.value) / count;
  }
}
