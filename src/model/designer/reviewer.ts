import type { Review } from "./craft.ts";
import { craftOf, type Work } from "./work.ts";

/** A slice is about a millisecond of search. */
const SLICES_PER_TICK = 4;

/** Keeps a review of the work up to date, a little each tick, so that editing never waits. */
export class Reviewer {
  #latest: { readonly work: Work; readonly review: Review } | null = null;
  #job: { readonly work: Work; readonly slices: Generator<void, Review> } | null = null;

  /** The last review finished, which may be of an earlier version. */
  get latest(): { readonly work: Work; readonly review: Review } | null {
    return this.#latest;
  }

  /** Null until this very version has been reviewed. */
  reviewOf(work: Work): Review | null {
    return this.#latest?.work === work ? this.#latest.review : null;
  }

  advance(work: Work): void {
    if (this.#latest?.work === work) return;
    if (this.#job?.work !== work) this.#job = { work, slices: craftOf(work).review(work) };
    for (let slice = 0; slice < SLICES_PER_TICK && this.#job !== null; slice++) {
      const step = this.#job.slices.next();
      if (step.done) [this.#latest, this.#job] = [{ work, review: step.value }, null];
    }
  }
}
