import type { Match } from "../../model/arena/match.ts";
import type { MindName } from "../../model/arena/settings.ts";
import { createRandom } from "../../model/random.ts";
import type { BotFactory } from "../bot.ts";
import { Pilot } from "../pilot.ts";
import { archer } from "./archer.ts";
import { baseline } from "./baseline.ts";
import { scribe } from "./scribe.ts";
import { narrowed } from "./sight.ts";
import { vizier } from "./vizier.ts";

const MINDS: Readonly<Record<MindName, BotFactory>> = { scribe, vizier, archer, baseline };

/** Two bots of one kind in a match must not make the same choices. */
export function seedOf({ seed }: Match, seat: number): number {
  return createRandom(seed, `seat ${seat}`).state;
}

/** A mind at the controls of a seat, seeing only what the Arena allows. */
export function seatMind(name: MindName, match: Match, seat: number): Pilot {
  function create(seed: number): ReturnType<BotFactory> {
    const mind = MINDS[name](seed);
    return (sight) => mind(narrowed(sight));
  }
  return new Pilot({ create, input: "keyboard", delay: 0 }, seedOf(match, seat));
}
