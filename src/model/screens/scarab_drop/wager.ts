import { BOARDS } from "../../scarab_drop/boards.ts";
import { CHAMBERS_PER_TOMB, difficultyAt } from "../../tombs.ts";
import { type Expedition, saveExpedition } from "../expedition.ts";
import { type Game, open } from "../game.ts";

/**
 * A person stands on the threshold of a new tomb, and has neither played nor skipped. Either one
 * is written in the journal, so the offer is not made again after quitting and continuing.
 */
export function isDropDue({ pilot, journal }: Expedition): boolean {
  const { tick, progress: { depth, enteredAt } } = journal.raid;
  return pilot === "person" && depth > 0 && depth % CHAMBERS_PER_TOMB === 0 &&
    tick === enteredAt && !journal.wasJustDirected("coins");
}

/** Each tomb of a raid has another board. */
export function offerDrop(game: Game): void {
  const raid = game.expedition?.journal.raid;
  const turn = raid ? raid.setup.seed + difficultyAt(raid.progress.depth) : 0;
  open(game, { name: "drop_offer", board: BOARDS[turn % BOARDS.length] });
}

/** Pays once; a second call does nothing. Skipping pays 0. */
export function payOut(game: Game, amount: number): void {
  const { expedition } = game;
  if (expedition === null || expedition.journal.wasJustDirected("coins")) return;
  for (const event of expedition.journal.direct({ kind: "coins", amount })) {
    game.events.push({ type: "raid", event });
  }
  saveExpedition(game, expedition);
}
