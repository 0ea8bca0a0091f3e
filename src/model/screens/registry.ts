import { about } from "./about.ts";
import { confirm } from "./confirm.ts";
import { demo } from "./demo.ts";
import { dialogue } from "./dialogue.ts";
import { gameOver } from "./game_over.ts";
import { help } from "./help.ts";
import { intro } from "./intro.ts";
import type { ScreenRules } from "./kit/rules.ts";
import { leaderboard } from "./leaderboard.ts";
import { loading } from "./loading.ts";
import { menu } from "./menu.ts";
import { modes } from "./modes.ts";
import { nameEntry } from "./name_entry.ts";
import { newRaid } from "./new_raid.ts";
import { pause } from "./pause.ts";
import { play } from "./play.ts";
import { profiles } from "./profiles.ts";
import { rebinding } from "./rebinding.ts";
import { settings } from "./settings.ts";
import { thesis } from "./thesis.ts";
import { verdict } from "./verdict.ts";
import { tutorial } from "./tutorial.ts";
import { welcome } from "./welcome.ts";

/** Every kind of screen, under the `name` in its state. */
export const SCREENS = {
  about,
  confirm,
  demo,
  dialogue,
  game_over: gameOver,
  help,
  intro,
  leaderboard,
  loading,
  menu,
  modes,
  name_entry: nameEntry,
  new_raid: newRaid,
  pause,
  play,
  profiles,
  rebinding,
  settings,
  thesis,
  verdict,
  tutorial,
  welcome,
};

export type ScreenName = keyof typeof SCREENS;
export type ScreenNamed<Name extends ScreenName> = typeof SCREENS[Name] extends
  ScreenRules<infer State> ? State : never;
export type Screen = { [Name in ScreenName]: ScreenNamed<Name> }[ScreenName];

export const SCREEN_NAMES = Object.keys(SCREENS) as ScreenName[];

export function rulesOf(screen: Screen): ScreenRules<Screen> {
  return SCREENS[screen.name];
}
