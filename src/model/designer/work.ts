import { type Level, LEVEL_LIMITS } from "../level/level.ts";
import { levelName } from "../level/names.ts";
import { letters } from "../player/names.ts";
import { type Board, MAX_BOARD_NAME_LENGTH } from "../scarab_drop/board.ts";
import { boardCraft } from "./board_craft.ts";
import { chamberCraft } from "./chamber/chamber_craft.ts";
import type { Craft } from "./craft.ts";

/** What the designer edits. */
export type Work = Level | Board;
export type WorkKind = Craft<Work>["noun"];

export const CRAFTS: Readonly<Record<WorkKind, Craft<Work>>> = {
  chamber: chamberCraft,
  board: boardCraft,
};

export const WORK_KINDS: readonly WorkKind[] = ["chamber", "board"];

export function isChamber(work: Work): work is Level {
  return "rows" in work;
}

export function craftOf(work: Work): Craft<Work> {
  return isChamber(work) ? CRAFTS.chamber : CRAFTS.board;
}

export function maxNameLength(work: Work): number {
  return isChamber(work) ? LEVEL_LIMITS.name : MAX_BOARD_NAME_LENGTH;
}

/** The same work under a name that is never empty and that its file can hold. */
export function named(work: Work, typed: string): Work {
  const kept = letters(levelName(typed));
  while (kept.join("").length > maxNameLength(work)) kept.pop();
  const name = kept.join("").trimEnd();
  return name === work.name ? work : { ...work, name };
}
