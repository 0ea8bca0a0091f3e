import { Trail } from "../signal/trail.ts";
import { clamp, length, type Vector, X, Y, Z } from "../vector.ts";

const ONSET_SPAN_MS = 300;
const ONSET_ARMS = 0.05;
/** An aiming hand drifts in depth too, but less than it moves across. */
const ONSET_DEPTH_PER_STRAY = 1.3;
/** Short, since a hand that points with the elbow nearly straight has little further to go. */
const DEPTH_ARMS = 0.16;
/** A hand that strays this far across the screen is aiming again. */
const STRAY_ARMS = 0.2;
/** A hand that stops part-way gets its cursor back after this long. */
const PATIENCE_MS = 1200;
/** Closer to the chest than this, the line from the shoulder is all noise. */
const NEAR_ARMS = 0.25;
/** Further than a hand held out wavers. */
const WITHDRAW_ARMS = 0.1;

export interface PushReading {
  /** Where the hand points: during a push, where it pointed when the push began. */
  readonly aim: Vector;
  readonly progress: number;
  readonly clicked: boolean;
}

/** A press towards the screen. It clicks once, and the hand must draw back to click again. */
export class PushDetector {
  readonly #trail = new Trail(ONSET_SPAN_MS);
  /** When the push began or last clicked, where it aimed, and its furthest back since. */
  #press: { t: number; aim: Vector; from: Vector } | null = null;
  /** The furthest out the hand has been since it clicked, until it draws back. */
  #spentZ: number | null = null;

  /** `hand` is in arm lengths from the shoulder. */
  update(t: number, hand: Vector): PushReading {
    const before = this.#trail.extend(t, hand);
    this.#watchRecoil(hand);
    const isOnset =
      depth(before, hand) > Math.max(ONSET_ARMS, ONSET_DEPTH_PER_STRAY * stray(before, hand));
    if (isOnset && this.#spentZ === null) this.#press ??= { t, aim: before, from: before };

    const press = this.#press;
    if (
      !press || t - press.t > PATIENCE_MS || depth(press.aim, hand) < ONSET_ARMS ||
      stray(press.aim, hand) > STRAY_ARMS
    ) {
      this.#press = null;
      return { aim: hand, progress: 0, clicked: false };
    }
    if (hand[Z] > press.from[Z]) press.from = hand;
    const progress = clamp(
      (depth(press.from, hand) - ONSET_ARMS) / (DEPTH_ARMS - ONSET_ARMS),
      0,
      1,
    );
    const clicked = progress === 1 && this.#spentZ === null;
    if (clicked) {
      this.#spentZ = hand[Z];
      press.t = t;
    }
    return { aim: press.aim, progress, clicked };
  }

  /** A hand seldom comes all the way back between pushes, so the next is measured from there. */
  #watchRecoil(hand: Vector): void {
    if (this.#spentZ === null) return;
    this.#spentZ = Math.min(this.#spentZ, hand[Z]);
    if (hand[Z] < this.#spentZ + WITHDRAW_ARMS) return;
    this.#spentZ = null;
    if (this.#press) this.#press.from = hand;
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
