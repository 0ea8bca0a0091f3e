import { open } from "./game.ts";
import { backButton, type ScreenRules } from "./kit/rules.ts";
import { tabs } from "./kit/widgets.ts";

export const HELP_TOPICS = ["Controls", "Story", "Chambers", "Treasure"] as const;

export interface HelpScreen {
  readonly name: "help";
  tab: number;
}

export const help: ScreenRules<HelpScreen> = {
  launch: (game) => open(game, { name: "help", tab: 0 }),
  widgets: (screen, game) => [...tabs(screen, HELP_TOPICS), backButton(game)],
};
