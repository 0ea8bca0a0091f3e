import { readLevel } from "../../levels/library.ts";
import { NORMAL } from "../../model/challenge/challenge.ts";
import { type Game, notify } from "../../model/screens/game.ts";
import { startAttempt } from "../../model/screens/level_play.ts";
import { playLevel } from "../../model/screens/modes.ts";
import { InputError, UsageError } from "../command.ts";
import type { PlayOptions } from "./flags.ts";

/** Reads `--level` before any window opens, and gives what opens it over the menu. */
export async function levelOpener(options: PlayOptions): Promise<((game: Game) => void) | null> {
  const { level: path, screen } = options;
  if (path === undefined) return null;
  if (screen !== "play" && screen !== "modes") {
    throw new UsageError("--level goes only with --screen play or modes.");
  }
  const { level, notes, problems } = await readLevel(path);
  if (!["start", "door"].every((need) => level.things.some(({ kind }) => kind === need))) {
    throw new InputError(`${path} cannot be played yet. ${problems.slice(notes.length).join(" ")}`);
  }
  for (const problem of problems) console.error(`notice: ${problem}`);
  return (game) => {
    playLevel(game, level);
    if (problems.length > 0) notify(game, problems[0]);
    if (screen === "play") startAttempt(game, { level, challenge: NORMAL, isTest: false });
  };
}
