import { isAssisted } from "../player/settings.ts";
import type { RaidEvent } from "../raid/events.ts";
import { isOver, type Raid } from "../raid/raid.ts";
import type { RaidLog } from "../raid/replay.ts";
import { isGuardianDepth, tombAt } from "../tombs.ts";
import { NO_MOVES } from "../world/command.ts";
import { ask } from "./confirm.ts";
import { tell } from "./dialogue.ts";
import type { Mood } from "./events.ts";
import {
  type Expedition,
  randomPlan,
  recordMonolith,
  recordScore,
  replayExpedition,
  saveExpedition,
} from "./expedition.ts";
import { cue, type Game, open, openPlay } from "./game.ts";
import { endRaid } from "./game_over.ts";
import { asksToPause, combinedMoves, type Input } from "./input.ts";
import type { ScreenRules } from "./kit/rules.ts";
import { beginRaid } from "./loading.ts";
import { isDropDue, offerDrop } from "./scarab_drop/wager.ts";
import { endAttempt } from "./challenge/verdict.ts";

/** The raid itself is `game.expedition`. */
export interface PlayScreen {
  readonly name: "play";
  hasOfferedEndless: boolean;
}

export function watchReplay(game: Game, log: RaidLog): void {
  replayExpedition(game, log);
  openPlay(game);
}

function moodOf({ progress: { depth }, setup, world }: Raid): Mood {
  if (setup.level !== null) return world.guardians > 0 ? "guardian" : world.level.tomb;
  return isGuardianDepth(depth) ? "guardian" : tombAt(depth);
}

/** Tells the raid of a change of device or assists, through the journal so that replays agree. */
function followPlayer({ settings }: Game, { journal }: Expedition, { seats }: Input): void {
  const { progress, world } = journal.raid;
  const active = seats.filter(({ moves }) => moves !== NO_MOVES).map(({ device }) => device);
  if (active.length > 0 && !active.includes(world.raiders[0].input)) {
    journal.direct({ kind: "input", raider: 0, input: active[0] });
  }
  const assisted = isAssisted(settings);
  if (settings.noDamage !== progress.noDamage || (assisted && !progress.assisted)) {
    journal.direct({ kind: "assists", noDamage: settings.noDamage, assisted });
  }
}

/** Null when there is no more to play. */
function advance(game: Game, expedition: Expedition, input: Input): RaidEvent[] | null {
  const { journal, pilot } = expedition;
  if (typeof pilot !== "string") return pilot.next().value ?? null;
  if (isOver(journal.raid)) return null;
  if (pilot === "bot") return journal.step([input.botMoves]);

  followPlayer(game, expedition, input);
  const events = journal.step([combinedMoves(input)]);
  for (const { kind } of events) {
    if (kind === "monolith_read" && !expedition.attempt) recordMonolith(game, expedition);
    if (kind === "chamber_entered") saveExpedition(game, expedition);
  }
  return events;
}

function conclude(screen: PlayScreen, game: Game, expedition: Expedition): void {
  if (expedition.attempt) return endAttempt(game, expedition, expedition.attempt);
  const hasWon = expedition.journal.raid.phase === "won" && expedition.pilot === "person";
  if (!hasWon || screen.hasOfferedEndless) return endRaid(game, expedition);
  screen.hasOfferedEndless = true;
  recordScore(game, expedition);
  saveExpedition(game, expedition);
  tell(game, "ending", expedition.story.ending);
}

export const play: ScreenRules<PlayScreen> = {
  live: true,
  launch(game) {
    beginRaid(game, randomPlan(game));
    openPlay(game);
  },
  step(screen, game, input) {
    const { expedition } = game;
    if (expedition === null) return;
    const isCalledAway = input.interrupted && expedition.pilot === "person";
    if (isCalledAway || asksToPause(input)) {
      saveExpedition(game, expedition);
      open(game, { name: "pause" });
      return cue(game, "select");
    }
    if (isDropDue(expedition)) return offerDrop(game);
    const events = advance(game, expedition, input);
    if (events === null) return conclude(screen, game, expedition);
    expedition.events = events;
    for (const event of events) game.events.push({ type: "raid", event });
  },
  answered(_screen, game, { topic }) {
    if (topic === "endless") game.expedition?.journal.direct({ kind: "endless" });
    if (topic !== "ending") return;
    ask(game, {
      topic: "endless",
      title: "Go deeper?",
      detail: "Your win is on the leaderboard. The tombs go on for ever, and harder each time.",
      yes: "Go on",
      no: "Finish",
    });
  },
  quitting(_screen, game) {
    if (game.expedition !== null) saveExpedition(game, game.expedition);
  },
  mood: (_screen, { expedition }) => expedition ? moodOf(expedition.journal.raid) : "silence",
};
