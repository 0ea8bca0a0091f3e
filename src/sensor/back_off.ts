const FIRST_DELAY_MS = 250;
const LONGEST_DELAY_MS = 8_000;

/** Spaces out attempts at something that keeps failing, doubling the wait each time. */
export class BackOff {
  #delay = FIRST_DELAY_MS;
  #dueAt = -Infinity;

  isDue(now: number): boolean {
    return now >= this.#dueAt;
  }

  failed(now: number): void {
    this.#dueAt = now + this.#delay;
    this.#delay = Math.min(2 * this.#delay, LONGEST_DELAY_MS);
  }

  succeeded(): void {
    this.#delay = FIRST_DELAY_MS;
  }
}
