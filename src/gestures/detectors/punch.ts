import { type Body, inArms, isStooped, OPPOSITE, pace, reach } from "../body.ts";
import type { GestureEvent } from "../gesture.ts";
import { Trail } from "../signal/trail.ts";
import type { Side } from "../skeleton.ts";
import { angleDeg, clamp, dot, length, subtract, unit, type Vector, X, Y, Z } from "../vector.ts";

const STROKE_MS = 167;
/** An adult's mean speed over the stroke. A deliberate push is slower. */
const LEAST_SPEED_M_PER_S = 1.3;
const SIDEWAYS_SPEED_M_PER_S = 1.8;
const FULL_SPEED_M_PER_S = 4;
const LEAST_REACH_ARMS = 0.72;
/** The share of the hand's path that runs along the punch. Swings and circles curve away. */
const LEAST_STRAIGHTNESS = 0.7;
const LOWEST_ELBOW_ARMS = -0.2;
const HIGHEST_HAND_ARMS = 0.75;
/** How far the fist leads the other hand. Arms that move together are jumping or clapping. */
const LEAST_LEAD_ARMS = 0.35;
const BENT_ARMS = 0.75;
const BENT_WITHIN_MS = 300;
const SIDEWAYS_DEG = 55;
/** How far the fist comes back before it can punch again. */
const RECOIL_ARMS = 0.2;

/** One hand's punches: a bent arm driven out fast, level and straight. */
export class PunchDetector {
  readonly #hand: Side;
  readonly #trail = new Trail(STROKE_MS);
  #lastBent = -Infinity;
  /** The greatest reach of the last punch, until the fist recoils. */
  #spentArms: number | null = null;

  constructor(hand: Side) {
    this.#hand = hand;
  }

  update(body: Body, effort: number): GestureEvent | null {
    const { hand, shoulder } = body[this.#hand];
    if (!hand) {
      this.#trail.clear();
      return null;
    }
    const stroke = subtract(hand, this.#trail.extend(body.t, hand));
    const arm = inArms(body, shoulder, hand);
    const aim = level(arm);
    if (length(arm) < BENT_ARMS) this.#lastBent = body.t;
    if (!this.#hasRecoiled(length(aim)) || !this.#isStriking(body, arm)) return null;

    const travelM = dot(stroke, unit(aim));
    const speed = travelM / (STROKE_MS / 1000) / pace(body);
    const sideways = angleDeg(Math.abs(aim[X]), -aim[Z]) > SIDEWAYS_DEG;
    const leastSpeed = effort * (sideways ? SIDEWAYS_SPEED_M_PER_S : LEAST_SPEED_M_PER_S);
    if (speed < leastSpeed || travelM < LEAST_STRAIGHTNESS * length(stroke)) return null;
    if (sideways && this.#otherArmIsOut(body, aim)) return null;

    this.#spentArms = length(aim);
    const side = sideways ? (aim[X] < 0 ? "left" : "right") : this.#hand;
    const magnitude = clamp(speed / FULL_SPEED_M_PER_S, 0, 1);
    return { t: body.t, gesture: `punch_${side}`, magnitude };
  }

  #hasRecoiled(reachArms: number): boolean {
    if (this.#spentArms === null) return true;
    this.#spentArms = Math.max(this.#spentArms, reachArms);
    if (reachArms < this.#spentArms - RECOIL_ARMS) this.#spentArms = null;
    return false;
  }

  /** Whether the body has the shape of a punch, whatever its speed. */
  #isStriking(body: Body, arm: Vector): boolean {
    const { shoulder, elbow, hand } = body[this.#hand];
    const other = body[OPPOSITE[this.#hand]].hand ?? body.chest;
    const aim = level(arm);
    return hand !== null && body.handSeen[this.#hand] &&
      body.t - this.#lastBent <= BENT_WITHIN_MS &&
      length(aim) > LEAST_REACH_ARMS &&
      arm[Y] < HIGHEST_HAND_ARMS &&
      inArms(body, shoulder, elbow ?? hand)[Y] > LOWEST_ELBOW_ARMS &&
      dot(inArms(body, other, hand), unit(aim)) > LEAST_LEAD_ARMS &&
      !isStooped(body);
  }

  /** Spreading both arms is no punch. */
  #otherArmIsOut(body: Body, aim: Vector): boolean {
    const other = reach(body, OPPOSITE[this.#hand]);
    return other !== null && -dot(other, unit(aim)) > LEAST_REACH_ARMS - RECOIL_ARMS;
  }
}

function level([x, , z]: Vector): Vector {
  return [x, 0, z];
}
