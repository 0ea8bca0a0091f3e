import { Trail } from "../signal/trail.ts";
import { clamp, length, type Vector, X, Y, Z } from "../vector.ts";

const ONSET_SPAN_MS = 200;
const ONSET_ARMS = 0.05;
/** An aiming hand drifts in depth too, but less than it moves across. */
const ONSET_DEPTH_PER_STRAY = 1.5;
const DEPTH_ARMS = 0.2;
/** A hand that strays this far across the screen is aiming again. */
const STRAY_ARMS = 0.2;
/** A hand that stops part-way gets its cursor back after this long. */
const PATIENCE_MS = 1200;
/** Closer to the chest than this, the line from the shoulder is all noise. */
const NEAR_ARMS = 0.25;
const WITHDRAW_ARMS = 0.08;

export interface PushReading {
  /** Where the hand points: during a push, where it pointed when the push began. */
  readonly aim: Vector;
  readonly progress: number;
  readonly clicked: boolean;
}

/** A press towards the screen. It clicks once, and the hand must draw back to click again. */
export class PushDetector {
  readonly #trail = new Trail(ONSET_SPAN_MS);
  #start: { t: number; hand: Vector } | null = null;
  /** The nearest the hand has come to the screen since it clicked, until it draws back. */
  #spentZ: number | null = null;

  /** `hand` is in arm lengths from the shoulder. */
  update(t: number, hand: Vector): PushReading {
    const before = this.#trail.extend(t, hand);
    if (this.#spentZ !== null) {
      this.#spentZ = Math.min(this.#spentZ, hand[Z]);
      if (!this.#start && hand[Z] > this.#spentZ + WITHDRAW_ARMS) this.#spentZ = null;
    } else if (
      !this.#start &&
      depth(before, hand) > Math.max(ONSET_ARMS, ONSET_DEPTH_PER_STRAY * stray(before, hand))
    ) {
      this.#start = { t, hand: before };
    }

    const start = this.#start;
    if (
      !start || t - start.t > PATIENCE_MS || depth(start.hand, hand) < ONSET_ARMS ||
      stray(start.hand, hand) > STRAY_ARMS
    ) {
      this.#start = null;
      return { aim: hand, progress: 0, clicked: false };
    }
    const progress = clamp(
      (depth(start.hand, hand) - ONSET_ARMS) / (DEPTH_ARMS - ONSET_ARMS),
      0,
      1,
    );
    const clicked = progress === 1 && this.#spentZ === null;
    if (clicked) this.#spentZ = hand[Z];
    return { aim: start.hand, progress, clicked };
  }
}

function depth(from: Vector, to: Vector): number {
  return Math.max(from[Z] - to[Z], length(to) - length(from));
}

/** Some push straight at the screen and some along the line from the shoulder: either will do. */
function stray(from: Vector, to: Vector): number {
  const across = (spread: number) => Math.hypot(to[X] - from[X] * spread, to[Y] - from[Y] * spread);
  return Math.min(across(1), across(Math.min(to[Z], -NEAR_ARMS) / Math.min(from[Z], -NEAR_ARMS)));
}
