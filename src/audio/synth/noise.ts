/** White noise from -1 to 1. Seeded, so that the same calls always render the same samples. */
export class Noise {
  #state: number;

  constructor(seed: number) {
    this.#state = Math.imul(seed + 1, 0x9e3779b1);
  }

  next(): number {
    this.#state = (Math.imul(this.#state, 1664525) + 1013904223) | 0;
    return this.#state / 0x80000000;
  }
}
