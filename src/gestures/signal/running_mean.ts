/** A weighted mean that is right from its first sample and slowly forgets once it is full. */
export class RunningMean {
  readonly #capacity: number;
  #weight = 0;
  #value = 0;

  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  add(sample: number, weight: number): number {
    this.#weight = Math.min(this.#capacity, this.#weight + weight);
    this.#value += (sample - this.#value) * weight / this.#weight;
    return this.#value;
  }
}
