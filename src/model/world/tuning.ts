import type { InputKind } from "./command.ts";

/** Distances are in pixels, times in ticks, speeds in pixels a tick. */
export interface Tuning {
  readonly runSpeed: number;
  readonly groundAcceleration: number;
  readonly airAcceleration: number;
  readonly gravity: number;
  readonly fallSpeed: number;
  readonly jumpSpeed: number;
  /** How long a held jump keeps its launch speed. */
  readonly jumpSustain: number;
  /** Every jump acts as if held to the top. */
  readonly fullJumps: boolean;
  /** How long after leaving the ground a jump still works. */
  readonly coyoteTime: number;
  /** How long an early jump or punch waits for its chance. */
  readonly buffer: number;
  /** How far a rising head slips round a corner. */
  readonly cornerCorrection: number;
  /** The tallest step that is walked up. */
  readonly stepHeight: number;
  readonly punchReach: number;
  readonly mercy: number;
  /** Multiplies every warning: enemy wind-ups, traps, crumbling ledges and timed prizes. */
  readonly patience: number;
}

export const BUTTON_TUNING: Tuning = {
  runSpeed: 2.3,
  groundAcceleration: 0.4,
  airAcceleration: 0.28,
  gravity: 0.42,
  fallSpeed: 6,
  jumpSpeed: 4.1,
  jumpSustain: 9,
  fullJumps: false,
  coyoteTime: 6,
  buffer: 7,
  cornerCorrection: 5,
  stepHeight: 0,
  punchReach: 24,
  mercy: 70,
  patience: 1,
};

/** A body answers 110 to 180 ms late, cannot vary a jump, and tires. */
export const BODY_TUNING: Tuning = {
  runSpeed: 1.85,
  groundAcceleration: 0.4,
  airAcceleration: 0.28,
  gravity: 0.28,
  fallSpeed: 5,
  jumpSpeed: 3.4,
  jumpSustain: 11,
  fullJumps: true,
  coyoteTime: 14,
  buffer: 14,
  cornerCorrection: 7,
  stepHeight: 16,
  punchReach: 32,
  mercy: 110,
  patience: 1.6,
};

export function tuningFor(input: InputKind): Tuning {
  return input === "body" ? BODY_TUNING : BUTTON_TUNING;
}
