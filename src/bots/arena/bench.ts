import type { Match, Turn } from "../../model/arena/match.ts";
import { isBotFile, isMind } from "../../model/arena/settings.ts";
import type { Pilot } from "../pilot.ts";
import { Guest } from "../sandbox/guest.ts";
import type { BotScript } from "../sandbox/protocol.ts";
import { look } from "../sight.ts";
import { seatMind, seedOf } from "./minds.ts";
import { narrowed } from "./sight.ts";

export type ScriptReader = (path: string) => Promise<BotScript>;

/** All the bots of one match, by seat. */
export class Bench implements Disposable {
  readonly match: Match;
  readonly #minds = new Map<number, Pilot>();
  readonly #guests = new Map<number, Guest>();

  constructor(match: Match, read: ScriptReader) {
    this.match = match;
    match.settings.seats.forEach((name, seat) => {
      if (isMind(name)) this.#minds.set(seat, seatMind(name, match, seat));
      if (!isBotFile(name)) return;
      const see = () => narrowed(look(match.world, seat));
      this.#guests.set(seat, new Guest(read(name), seedOf(match, seat), see));
    });
  }

  /** Shows the players' bots the match. A tournament then awaits `settled`; the game does not. */
  prompt(): void {
    for (const guest of this.#guests.values()) guest.prompt();
  }

  async settled(): Promise<void> {
    for (const guest of this.#guests.values()) await guest.settled;
  }

  /** Ask once a tick. Null for a person's seat. */
  turnOf(seat: number): Turn | null {
    const guest = this.#guests.get(seat);
    if (guest !== undefined) return guest.fault === null ? guest.command : { forfeit: guest.fault };
    return this.#minds.get(seat)?.command(this.match.world, seat) ?? null;
  }

  [Symbol.dispose](): void {
    for (const guest of this.#guests.values()) guest[Symbol.dispose]();
  }
}
