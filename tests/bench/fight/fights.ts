import { Pilot } from "../../../src/bots/pilot.ts";
import { BOTS } from "../../../src/bots/registry.ts";
import type { Architect } from "../../../src/model/generation/architect.ts";
import { Journal } from "../../../src/model/raid/journal.ts";
import { CHAMBERS_PER_RAID, isGuardianDepth } from "../../../src/model/tombs.ts";

const SEED = 1;
const LONGEST_FIGHT_TICKS = 3600;

/** A raid at the door of the chamber at `depth`, with a raider who cannot be hurt. */
export function enter(depth: number, architect: Architect): Journal {
  const saved = Journal.begin({ seed: SEED, inputs: ["body"], level: null }, architect).save();
  Object.assign(saved.waypoint.progress, { depth, noDamage: true });
  return Journal.resume(saved, architect);
}

/** The bot fights each guardian. The busiest fight has the most enemies and shots, on average. */
export function busiestFight(architect: Architect) {
  const depths = [...Array(CHAMBERS_PER_RAID).keys()].filter(isGuardianDepth);
  return depths.map((depth) => {
    const journal = enter(depth, architect);
    const { world } = journal.raid;
    const pilot = new Pilot(BOTS.explorer, SEED);
    const commands = [];
    let actors = 0;
    while (world.guardians > 0 && commands.length < LONGEST_FIGHT_TICKS) {
      commands.push(pilot.command(world));
      journal.step(commands.slice(-1));
      actors += world.enemies.awake.length + world.shots.length;
    }
    return { depth, tomb: world.level.tomb, commands, actors: actors / commands.length };
  }).sort((a, b) => b.actors - a.actors)[0];
}
