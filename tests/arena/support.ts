import { createMatch, type Match, stepMatch } from "../../src/model/arena/match.ts";
import { DEFAULT_MATCH, type MatchSettings } from "../../src/model/arena/settings.ts";
import type { Command } from "../../src/model/world/command.ts";
import type { WorldEvent } from "../../src/model/world/events.ts";

/** The height of the bottom floor, which in the Hall of Pillars is clear from x = 24 to 200. */
export const FLOOR = 320;

export function settingsOf(changes: Partial<MatchSettings>): MatchSettings {
  return { ...DEFAULT_MATCH, ...changes };
}

/** People standing at `places` on the Hall of Pillars' floor, with nothing to pick up. */
export function lineUp(places: number[], seed = 1, changes: Partial<MatchSettings> = {}): Match {
  const seats = places.map(() => "gamepad");
  const match = createMatch(settingsOf({ arena: "pillars", seats, ...changes }), seed);
  match.world.pickups.awake = [];
  match.world.raiders.forEach((raider, seat) =>
    Object.assign(raider, { x: places[seat], y: FLOOR })
  );
  return { ...match, supplies: [] };
}

/** Holds `commands` for some ticks, and returns what happened. */
export function hold(match: Match, ticks: number, ...commands: Command[]): WorldEvent[] {
  return Array.from({ length: ticks }, () => {
    stepMatch(match, commands);
    return match.world.events;
  }).flat();
}

export function healthOf({ world }: Match): number[] {
  return world.raiders.map(({ health }) => health);
}
