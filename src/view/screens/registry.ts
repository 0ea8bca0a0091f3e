import type { ScreenName, ScreenNamed } from "../../model/screens/registry.ts";
import type { ScreenView } from "../ui/frame.ts";
import { aboutView } from "./about.ts";
import { confirmView } from "./confirm.ts";
import { demoView } from "./demo.ts";
import { dialogueView } from "./dialogue.ts";
import { gameOverView } from "./game_over.ts";
import { helpView } from "./help.ts";
import { introView } from "./intro.ts";
import { leaderboardView } from "./leaderboard.ts";
import { loadingView } from "./loading.ts";
import { menuView } from "./menu.ts";
import { modesView } from "./modes.ts";
import { nameEntryView } from "./name_entry.ts";
import { newRaidView } from "./new_raid.ts";
import { pauseView } from "./pause.ts";
import { PlayView } from "./play.ts";
import { profilesView } from "./profiles.ts";
import { rebindingView } from "./rebinding.ts";
import { settingsView } from "./settings.ts";
import { thesisView } from "./thesis.ts";
import { verdictView } from "./verdict.ts";
import { TutorialView } from "./tutorial.ts";
import { welcomeView } from "./welcome.ts";

export type Views = { readonly [Name in ScreenName]: ScreenView<ScreenNamed<Name>> };

/** A view that remembers something, such as a camera, is made here, once for each game. */
export function createViews(): Views {
  return {
    about: aboutView,
    confirm: confirmView,
    demo: demoView(new PlayView()),
    dialogue: dialogueView,
    game_over: gameOverView,
    help: helpView,
    intro: introView,
    leaderboard: leaderboardView,
    loading: loadingView,
    menu: menuView,
    modes: modesView,
    name_entry: nameEntryView,
    new_raid: newRaidView,
    pause: pauseView,
    play: new PlayView(),
    profiles: profilesView,
    rebinding: rebindingView,
    settings: settingsView,
    thesis: thesisView,
    verdict: verdictView,
    tutorial: new TutorialView(),
    welcome: welcomeView,
  };
}
