import { type Body, isStooped, type Limbs, pace } from "../body.ts";
import type { GestureEvent } from "../gesture.ts";
import { Trail } from "../signal/trail.ts";
import { clamp, distance, type Vector, Y } from "../vector.ts";

const GRAVITY_M_PER_S2 = 9.81;
const SPEED_SPAN_MS = 100;
/** An adult's speeds. Rising from a chair or a squat is slower than a take-off. */
const TAKE_OFF_M_PER_S = 1.3;
const FULL_SPEED_M_PER_S = 2.2;
/** A tired player's hop is slower too, but both feet rise with it. */
const HOP_M_PER_S = 0.75;
const FEET_RISING_M_PER_S = 0.28;
const LEAST_APEX_ARMS = 0.08;
const BENT_LEGS_ARMS = 0.05;
const STILL_M_PER_S = 0.3;
/** Standing height is learnt quickly upwards and slowly downwards, to outlast a crouch. */
const LEARN_UP_MS = 600;
const LEARN_DOWN_MS = 3000;
/** The top of a jump is still too, and must not be learnt as standing. */
const LONGEST_FLIGHT_MS = 800;
const SHORTEST_REPEAT_MS = 400;

/** Fires during take-off, once the trunk rises fast enough to fly above its standing height. */
export class JumpDetector {
  readonly #pelvis = new Climb();
  readonly #chest = new Climb();
  readonly #leftFoot = new Climb();
  readonly #rightFoot = new Climb();
  #standing: { t: number; heightM: number } | null = null;
  #lastJump = -Infinity;

  update(body: Body, effort: number): GestureEvent | null {
    const { t, pelvis, chest, left, right } = body;
    // The slower of the two, since a shrug lifts only the chest and a raised knee only the pelvis.
    const speed = Math.min(this.#pelvis.speed(t, pelvis), this.#chest.speed(t, chest));
    const feet = Math.min(
      this.#leftFoot.speed(t, left.ankle),
      this.#rightFoot.speed(t, right.ankle),
    );
    const landed = t - this.#lastJump > LONGEST_FLIGHT_MS;
    const riseM = this.#riseM(body, landed && Math.abs(speed) < STILL_M_PER_S && !isStooped(body));
    const apexM = riseM + speed ** 2 / (2 * GRAVITY_M_PER_S2);

    const leastSpeed = feet > FEET_RISING_M_PER_S ? HOP_M_PER_S : TAKE_OFF_M_PER_S;
    const takingOff = speed > leastSpeed * pace(body) * effort &&
      apexM > LEAST_APEX_ARMS * body.armM * effort && !isStooped(body);
    if (!takingOff || t - this.#lastJump < SHORTEST_REPEAT_MS) return null;
    this.#lastJump = t;
    return { t, gesture: "jump", magnitude: clamp(speed / pace(body) / FULL_SPEED_M_PER_S, 0, 1) };
  }

  /** The pelvis's height above where it stands. */
  #riseM({ t, pelvis, left, right, armM }: Body, still: boolean): number {
    const standing = this.#standing ??= { t, heightM: pelvis[Y] };
    const riseM = pelvis[Y] - standing.heightM;
    const learnMs = riseM > 0 ? LEARN_UP_MS : LEARN_DOWN_MS;
    if (still) standing.heightM += riseM * (1 - Math.exp((standing.t - t) / learnMs));
    standing.t = t;
    // Someone who has only been seen sitting has no standing height yet, but their legs tell.
    const crouchM = Math.min(foldM(left), foldM(right));
    return crouchM > BENT_LEGS_ARMS * armM ? Math.min(riseM, -crouchM) : riseM;
  }
}

/** A joint's upward speed in metres a second, which is zero while it is lost. */
class Climb {
  readonly #trail = new Trail(SPEED_SPAN_MS);

  speed(t: number, joint: Vector | null): number {
    if (joint) return (joint[Y] - this.#trail.extend(t, joint)[Y]) / (SPEED_SPAN_MS / 1000);
    this.#trail.clear();
    return 0;
  }
}

/** How much a leg could still lengthen. */
function foldM({ hip, knee, ankle }: Limbs): number {
  if (!hip || !knee || !ankle) return 0;
  return distance(hip, knee) + distance(knee, ankle) - distance(hip, ankle);
}
