export interface OneEuroTuning {
  /** The cutoff at rest: lower is steadier. */
  readonly restHz: number;
  /** The cutoff gained for each unit a second of speed: higher lags less. */
  readonly hzPerSpeed: number;
}

const SPEED_CUTOFF_HZ = 1;

/** Casiez, Roussel and Vogel's One Euro filter: a low-pass that opens as the signal speeds up. */
export class OneEuro {
  readonly #tuning: OneEuroTuning;
  #last: { t: number; value: number; speed: number } | null = null;

  constructor(tuning: OneEuroTuning) {
    this.#tuning = tuning;
  }

  /** `t` is in milliseconds and must rise from call to call. */
  smooth(t: number, raw: number): number {
    if (!this.#last) {
      this.#last = { t, value: raw, speed: 0 };
      return raw;
    }
    const last = this.#last;
    const seconds = (t - last.t) / 1000;
    const change = raw - last.value;
    last.speed += (change / seconds - last.speed) * blendFactor(SPEED_CUTOFF_HZ, seconds);
    const cutoffHz = this.#tuning.restHz + this.#tuning.hzPerSpeed * Math.abs(last.speed);
    last.value += change * blendFactor(cutoffHz, seconds);
    last.t = t;
    return last.value;
  }
}

function blendFactor(cutoffHz: number, seconds: number): number {
  return 1 / (1 + 1 / (2 * Math.PI * cutoffHz * seconds));
}
