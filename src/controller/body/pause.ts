import type { SeatReading } from "../../sensor/sensor.ts";

/** With the 200 ms that the recogniser takes, about a second. */
const HOLD_TICKS = 54;
/** A fist that lingers after a punch must not set the cue flickering. */
const UNSEEN_TICKS = 12;

/** Times a hand held out in front. */
export class PauseHold {
  #ticks = 0;
  /** The hand that paused or resumed must come back before it counts again. */
  #isSpent = true;

  /** From 0 to 1. */
  get progress(): number {
    return Math.max(0, this.#ticks - UNSEEN_TICKS) / (HOLD_TICKS - UNSEEN_TICKS);
  }

  /** True in the one tick that completes a hold. */
  update({ held, fired }: SeatReading, canPause: boolean): boolean {
    this.#isSpent = held.handInFront && (this.#isSpent || !canPause);
    const hasPunched = fired.punch_left + fired.punch_right > 0;
    this.#ticks = held.handInFront && !this.#isSpent && !hasPunched ? this.#ticks + 1 : 0;
    if (this.#ticks < HOLD_TICKS) return false;
    return this.#isSpent = true;
  }
}
