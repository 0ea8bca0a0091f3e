import { MOVE_NAMES, type MoveName } from "../world/command.ts";

export type Lesson = "still" | MoveName | "pause";

/** In the order taught. Pausing comes last, since it is also the way out. */
export const LESSONS: readonly Lesson[] = ["still", ...MOVE_NAMES, "pause"];
