import { type Challenge, NORMAL } from "../../challenge/challenge.ts";
import type { Level } from "../../level/level.ts";
import { describeProblems } from "../../proof/describe.ts";
import { faultsOf } from "../../proof/faults.ts";
import { beginLevel } from "../expedition.ts";
import { cue, type Game, notify, openPlay } from "../game.ts";

/** One go at a single chamber. */
export interface Attempt {
  readonly level: Level;
  readonly challenge: Challenge;
  /** A designer's test has no result screen and sets no best. */
  readonly isTest: boolean;
}

/** Plays at once, then returns to the screen beneath. False, with a toast, if it has no start. */
export function testPlay(game: Game, level: Level): boolean {
  if (!isPlayable(game, level, ["start"])) return false;
  startAttempt(game, { level, challenge: NORMAL, isTest: true });
  return true;
}

/** Tells the player if the level lacks one of `needs`. */
export function isPlayable(game: Game, level: Level, needs: readonly string[]): boolean {
  const lacks = faultsOf(level).filter((it) => it.kind === "missing" && needs.includes(it.thing));
  if (lacks.length === 0) return true;
  notify(game, `This chamber cannot be played yet. ${describeProblems(lacks).join(" ")}`);
  cue(game, "refuse");
  return false;
}

export function startAttempt(game: Game, attempt: Attempt): void {
  beginLevel(game, attempt);
  openPlay(game);
}

/** Closes the play screen and all above it. */
export function leaveAttempt(game: Game): void {
  game.stack.splice(game.stack.findLastIndex(({ screen }) => screen.name === "play"));
  game.expedition = null;
}

export function restartAttempt(game: Game, attempt: Attempt): void {
  leaveAttempt(game);
  startAttempt(game, attempt);
}
