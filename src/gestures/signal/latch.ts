/** A value that changes only once the new one has been wanted for long enough. */
export class Latch<T> {
  #value: T;
  #wanted: T;
  #wantedSince = 0;

  constructor(value: T) {
    this.#value = value;
    this.#wanted = value;
  }

  get value(): T {
    return this.#value;
  }

  update(t: number, wanted: T, delayMs: number): T {
    if (wanted !== this.#wanted) {
      this.#wanted = wanted;
      this.#wantedSince = t;
    }
    if (t - this.#wantedSince >= delayMs) this.#value = wanted;
    return this.#value;
  }
}
