import { Architect } from "../model/generation/architect.ts";
import type { Level } from "../model/level/level.ts";
import { Journal } from "../model/raid/journal.ts";
import { isOver, type Raid } from "../model/raid/raid.ts";
import { TICKS_PER_SECOND } from "../model/world/command.ts";
import { Pilot } from "./pilot.ts";
import type { BotProfile } from "./registry.ts";

/** A bot that spends ten minutes in one chamber is stuck, and its raid is left unfinished. */
const STUCK_TICKS = 10 * 60 * TICKS_PER_SECOND;

export function goesOn(raid: Raid): boolean {
  return !isOver(raid) && raid.tick - raid.progress.enteredAt < STUCK_TICKS;
}

/** Lets a bot play a whole raid, or one level, with no graphics. */
export function runRaid(bot: BotProfile, seed: number, level: Level | null = null): Journal {
  const journal = Journal.begin({ seed, inputs: [bot.input], level }, new Architect());
  const pilot = new Pilot(bot, seed);
  const { raid } = journal;
  while (goesOn(raid)) {
    journal.step([pilot.command(raid.world)]);
  }
  return journal;
}
