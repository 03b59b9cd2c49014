/** A long job that yields every few milliseconds, so that a page can run it unfrozen. */
export type Work<Result> = Generator<void, Result>;

export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}
