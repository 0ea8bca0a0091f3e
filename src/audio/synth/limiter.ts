import { CHANNELS, SAMPLE_RATE } from "./format.ts";
import type { Bus } from "./voice.ts";

/** Samples below this pass unchanged. */
const KNEE = 0.7;
const CEILING = 0.98;
const ATTACK_PER_FRAME = 1 / (0.0005 * SAMPLE_RATE);
const RELEASE_PER_FRAME = 1 / (0.2 * SAMPLE_RATE);

/** Turns a loud mix down, and rounds off the peaks that arrive before it can. */
export class Limiter {
  #peak = KNEE;

  /** Writes the limited `bus` to `output`, interleaved, filling it. */
  write({ left, right }: Bus, output: Float32Array): void {
    let peak = this.#peak;
    for (let i = 0; i < output.length / CHANNELS; i++) {
      const level = Math.max(KNEE, Math.abs(left[i]), Math.abs(right[i]));
      peak += (level - peak) * (level > peak ? ATTACK_PER_FRAME : RELEASE_PER_FRAME);
      const gain = KNEE / peak;
      output[i * CHANNELS] = roundOff(left[i] * gain);
      output[i * CHANNELS + 1] = roundOff(right[i] * gain);
    }
    this.#peak = peak;
  }
}

function roundOff(sample: number): number {
  const excess = Math.abs(sample) - KNEE;
  if (excess <= 0) return sample;
  const headroom = CEILING - KNEE;
  return Math.sign(sample) * (KNEE + headroom * Math.tanh(excess / headroom));
}
