import { type Body, isStooped, type Limbs, pace } from "../body.ts";
import type { GestureEvent } from "../gesture.ts";
import { Trail } from "../signal/trail.ts";
import { clamp, distance, Y } from "../vector.ts";

const GRAVITY_M_PER_S2 = 9.81;
const SPEED_SPAN_MS = 100;
/** An adult's. Rising from a chair is slower. */
const LEAST_SPEED_M_PER_S = 1.1;
const FULL_SPEED_M_PER_S = 2.2;
const LEAST_APEX_ARMS = 0.12;
const BENT_LEGS_ARMS = 0.05;
const STILL_M_PER_S = 0.3;
/** Standing height is learnt quickly upwards and slowly downwards, to outlast a crouch. */
const LEARN_UP_MS = 300;
const LEARN_DOWN_MS = 3000;
const SHORTEST_REPEAT_MS = 400;

/** Fires during take-off, once the trunk rises fast enough to fly above its standing height. */
export class JumpDetector {
  readonly #pelvis = new Trail(SPEED_SPAN_MS);
  readonly #chest = new Trail(SPEED_SPAN_MS);
  #standing: { t: number; heightM: number } | null = null;
  #lastJump = -Infinity;

  update(body: Body, effort: number): GestureEvent | null {
    const { t, pelvis, chest } = body;
    // The slower of the two, since a shrug lifts only the chest and a raised knee only the pelvis.
    const speed = Math.min(
      pelvis[Y] - this.#pelvis.extend(t, pelvis)[Y],
      chest[Y] - this.#chest.extend(t, chest)[Y],
    ) / (SPEED_SPAN_MS / 1000);
    const riseM = this.#riseM(body, Math.abs(speed) < STILL_M_PER_S && !isStooped(body));
    const apexM =
      (crouchM(body) > BENT_LEGS_ARMS * body.armM ? Math.min(riseM, -crouchM(body)) : riseM) +
      speed ** 2 / (2 * GRAVITY_M_PER_S2);

    const takingOff = speed > LEAST_SPEED_M_PER_S * pace(body) * effort &&
      apexM > LEAST_APEX_ARMS * body.armM * effort && !isStooped(body);
    if (!takingOff || t - this.#lastJump < SHORTEST_REPEAT_MS) return null;
    this.#lastJump = t;
    return { t, gesture: "jump", magnitude: clamp(speed / pace(body) / FULL_SPEED_M_PER_S, 0, 1) };
  }

  /** The pelvis's height above where it stands. */
  #riseM({ t, pelvis }: Body, still: boolean): number {
    const standing = this.#standing ??= { t, heightM: pelvis[Y] };
    const riseM = pelvis[Y] - standing.heightM;
    const learnMs = riseM > 0 ? LEARN_UP_MS : LEARN_DOWN_MS;
    if (still) standing.heightM += riseM * (1 - Math.exp((standing.t - t) / learnMs));
    standing.t = t;
    return riseM;
  }
}

/** How much the straighter leg could still lengthen. */
function crouchM({ left, right }: Body): number {
  return Math.min(foldM(left), foldM(right));
}

function foldM({ hip, knee, ankle }: Limbs): number {
  if (!hip || !knee || !ankle) return 0;
  return distance(hip, knee) + distance(knee, ankle) - distance(hip, ankle);
}
