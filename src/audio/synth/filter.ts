import { SAMPLE_RATE } from "./format.ts";

/** A state-variable filter, which stays stable while its frequency sweeps. */
export class Filter {
  readonly #pass: "low" | "band";
  readonly #damping: number;
  #bandState = 0;
  #lowState = 0;

  constructor(pass: "low" | "band", q: number) {
    this.#pass = pass;
    this.#damping = 1 / q;
  }

  apply(block: Float32Array, frames: number, hz: number): void {
    const g = Math.tan(Math.PI * hz / SAMPLE_RATE);
    const feedback = 1 / (1 + g * (g + this.#damping));
    const lowGain = this.#pass === "low" ? 1 : 0;
    // Scaled so that any band of white noise is about as strong as a sine.
    const bandGain = this.#pass === "band" ? Math.sqrt(1.5 * this.#damping / (g * feedback)) : 0;
    let bandState = this.#bandState;
    let lowState = this.#lowState;
    for (let i = 0; i < frames; i++) {
      const band = feedback * (bandState + g * (block[i] - lowState));
      const low = lowState + g * band;
      bandState = 2 * band - bandState;
      lowState = 2 * low - lowState;
      block[i] = low * lowGain + band * bandGain;
    }
    this.#bandState = bandState;
    this.#lowState = lowState;
  }
}
