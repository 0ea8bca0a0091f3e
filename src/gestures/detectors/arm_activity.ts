import { type Body, reach, yawDeg } from "../body.ts";
import { Trail } from "../signal/trail.ts";
import { type Side, SIDES } from "../skeleton.ts";
import { distance, rotate, X, Y, Z } from "../vector.ts";

/** `guard` is a hand held up but quiet; `busy` is winding up, punching or recovering. */
export type ArmActivity = "low" | "guard" | "busy";

const LOW_ARMS = -0.55;
const SPEED_SPAN_MS = 133;
const BUSY_ARMS_PER_S = 1.5;
const SETTLE_MS = 400;
const AFTER_PUNCH_MS = 600;

/** Watches the arms, so that steering can tell a turn from the swing of a punch. */
export class ArmWatcher {
  readonly #trails = { left: new Trail(SPEED_SPAN_MS), right: new Trail(SPEED_SPAN_MS) };
  #busyUntil = -Infinity;

  update(body: Body, punched: boolean): ArmActivity {
    const arms = SIDES.map((side) => this.#watch(body, side));
    const busyMs = punched ? AFTER_PUNCH_MS : arms.includes("busy") ? SETTLE_MS : 0;
    this.#busyUntil = Math.max(this.#busyUntil, body.t + busyMs);
    if (body.t < this.#busyUntil) return "busy";
    return arms.includes("guard") ? "guard" : "low";
  }

  #watch(body: Body, side: Side): ArmActivity {
    const arm = reach(body, side);
    if (!arm) {
      this.#trails[side].clear();
      return "low";
    }
    // Measured against the chest, so that hands carried round by a turn count as still.
    const onChest = rotate(arm, [Z, X], yawDeg(body.left.shoulder, body.right.shoulder));
    const travel = distance(onChest, this.#trails[side].extend(body.t, onChest));
    if (arm[Y] < LOW_ARMS) return "low";
    return travel / (SPEED_SPAN_MS / 1000) > BUSY_ARMS_PER_S ? "busy" : "guard";
  }
}
