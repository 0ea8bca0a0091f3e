import { NORMAL } from "../challenge/challenge.ts";
import { currentProfile, nameOf, recordReading } from "../player/profiles.ts";
import { type RaidMode, type Score, withScore } from "../player/scores.ts";
import type { RaidEvent } from "../raid/events.ts";
import { Journal, type SavedRaid } from "../raid/journal.ts";
import { mainInput } from "../raid/progress.ts";
import type { RaidLog } from "../raid/replay.ts";
import { offlineStory } from "../story/offline_story.ts";
import type { Story } from "../story/story.ts";
import type { InputKind } from "../world/command.ts";
import { type Game, markChanged } from "./game.ts";
import type { Attempt } from "./challenge/attempt.ts";

/** What the menus know of a raid, and its rules do not. */
interface Occasion {
  readonly id: number;
  readonly mode: RaidMode;
  story: Story;
}

export interface SavedExpedition extends Occasion {
  readonly raid: SavedRaid;
}

/** A raid under way. */
export interface Expedition extends Occasion {
  readonly journal: Journal;
  /** Only a person's raid earns scores and fills the thesis. */
  readonly pilot: "person" | "bot" | Generator<RaidEvent[], void>;
  /** False while the profile's save is that of another raid, which must not be lost unasked. */
  ownsSave: boolean;
  /** Set when it is a single chamber, which is never saved. */
  readonly attempt?: Attempt;
  /** What happened in this tick; empty while paused. */
  events: readonly RaidEvent[];
}

export interface Plan {
  readonly mode: RaidMode;
  readonly seed: number;
}

export function randomPlan({ overrides, input }: Game): Plan {
  return overrides.seed === undefined
    ? { mode: "random", seed: input.freshSeed }
    : { mode: "seeded", seed: overrides.seed };
}

/** The seed is the date's digits, so that anyone can play a past day by typing it. */
export function dailyPlan({ input }: Game): Plan {
  return { mode: "daily", seed: Number(input.today.replaceAll("-", "")) };
}

function embark(game: Game, expedition: Omit<Expedition, "events">): Expedition {
  return game.expedition = { ...expedition, events: [] };
}

function occasion(game: Game, { mode, seed }: Plan): Occasion {
  return { id: game.input.freshSeed, mode, story: offlineStory(seed) };
}

/** With `bot`, the input that the bot plays as. */
export function beginExpedition(game: Game, plan: Plan, bot?: InputKind): Expedition {
  const setup = { seed: plan.seed, inputs: [bot ?? game.input.device], level: null };
  return embark(game, {
    ...occasion(game, plan),
    journal: Journal.begin(setup, game.architect),
    pilot: bot ? "bot" : "person",
    ownsSave: !bot && savedRaid(game) === null,
  });
}

/** Everyone plays a level on one seed, so that its seals and chests are the same for all. */
export function beginLevel(game: Game, attempt: Attempt): void {
  const { level, challenge } = attempt;
  const { seed = 0, bot } = game.overrides;
  const setup = { seed, inputs: [bot ?? game.input.device], level, challenge };
  embark(game, {
    ...occasion(game, { mode: "seeded", seed }),
    journal: Journal.begin(setup, game.architect),
    pilot: bot ? "bot" : "person",
    ownsSave: false,
    attempt,
  });
}

export function resumeExpedition(game: Game, { raid, ...rest }: SavedExpedition): void {
  const journal = Journal.resume(raid, game.architect);
  embark(game, { ...rest, journal, pilot: "person", ownsSave: true });
}

export function replayExpedition(game: Game, log: RaidLog): void {
  const journal = Journal.begin(log.setup, game.architect);
  const about = occasion(game, { mode: "seeded", seed: log.setup.seed });
  const { level, challenge = NORMAL } = log.setup;
  const attempt = level === null ? undefined : { level, challenge, isTest: false };
  embark(game, { ...about, journal, pilot: journal.follow(log), ownsSave: false, attempt });
}

export function savedRaid(game: Game): SavedExpedition | null {
  return game.savedRaids[currentProfile(game.profiles).id] ?? null;
}

function setSavedRaid(game: Game, saved: SavedExpedition | null): void {
  game.savedRaids[currentProfile(game.profiles).id] = saved;
  markChanged(game, "raid");
}

export function forgetSavedRaid(game: Game): void {
  setSavedRaid(game, null);
}

export function saveExpedition(game: Game, expedition: Expedition): void {
  const { id, mode, story, journal, ownsSave } = expedition;
  if (ownsSave) setSavedRaid(game, { id, mode, story, raid: journal.save() });
}

/** A raid may change its story once, and only before its first monolith is read. */
export function awaitsStory({ story, journal: { raid } }: Expedition): boolean {
  return raid.progress.read.length === 0 && story.title === offlineStory(raid.setup.seed).title;
}

/** False if it comes too late. */
export function offerStory(game: Game, expedition: Expedition, story: Story): boolean {
  if (!awaitsStory(expedition)) return false;
  expedition.story = story;
  saveExpedition(game, expedition);
  return true;
}

/** Copies the present chamber's inscription into the thesis. */
export function recordMonolith(game: Game, { story, journal: { raid } }: Expedition): void {
  const index = raid.progress.depth % story.inscriptions.length;
  recordReading(currentProfile(game.profiles), { ...story, seed: raid.setup.seed }, index);
  markChanged(game, "profiles");
}

/** Enters the raid's score under the profile's name, before anyone is asked for another. */
export function recordScore(game: Game, { id, mode, journal, pilot }: Expedition): Score | null {
  const { progress, setup, phase } = journal.raid;
  if (pilot !== "person" || progress.score === 0) return null;
  const profile = currentProfile(game.profiles);
  const score: Score = {
    id,
    name: nameOf(profile),
    mode: progress.endless ? "endless" : mode,
    input: mainInput(progress),
    points: progress.score,
    chambers: progress.deeds.chambers,
    won: phase === "won",
    assisted: progress.assisted,
    seed: setup.seed,
    date: game.input.today,
  };
  game.scores = withScore(game.scores, score);
  profile.bestPoints = Math.max(profile.bestPoints, score.points);
  markChanged(game, "scores");
  markChanged(game, "profiles");
  return score;
}
