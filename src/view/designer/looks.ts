import { isChamber, type Work } from "../../model/designer/work.ts";
import { boardLook } from "./board_look.ts";
import { chamberLook } from "./chamber_look.ts";
import type { Look } from "./look.ts";

export function lookOf(work: Work): Look<Work> {
  return isChamber(work) ? chamberLook : boardLook;
}
