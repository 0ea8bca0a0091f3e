import { isOver } from "../raid/raid.ts";
import { TICKS_PER_SECOND } from "../world/command.ts";
import { beginExpedition } from "./expedition.ts";
import { chosenSeed, open, returnToMenu } from "./game.ts";
import { isAnyPress } from "./input.ts";
import type { ScreenRules } from "./kit/rules.ts";
import { prepareChamber } from "./loading.ts";

const DEMO_TICKS = 60 * TICKS_PER_SECOND;

/** A bot's raid, shown when the title is left alone. */
export interface DemoScreen {
  readonly name: "demo";
  readonly seed: number;
}

export const demo: ScreenRules<DemoScreen> = {
  launch: (game) => open(game, { name: "demo", seed: chosenSeed(game) }),
  step({ seed }, game, input) {
    const raid = game.expedition?.journal.raid;
    const hasEnded = raid !== undefined && (isOver(raid) || raid.tick >= DEMO_TICKS);
    if (hasEnded || isAnyPress(input) || input.pointer?.moved) return returnToMenu(game);
    if (game.expedition !== null) {
      game.expedition.events = game.expedition.journal.step([input.botMoves]);
    } else if (prepareChamber(game, seed, 0)) {
      beginExpedition(game, { mode: "seeded", seed }, game.overrides.bot ?? "keyboard");
    }
  },
};
