import type { Match } from "../../model/arena/match.ts";
import { type Command, NO_MOVES } from "../../model/world/command.ts";
import type { BotScript } from "../sandbox/protocol.ts";
import { Sandbox } from "../sandbox/sandbox.ts";
import { look } from "../sight.ts";
import { seedOf } from "./minds.ts";
import { narrowed } from "./sight.ts";

/** A player's bot in one seat of one match. It has a Worker of its own, so it starts afresh. */
export class Guest implements Disposable {
  /** The latest that it chose. */
  command: Command = NO_MOVES;
  /** Why it forfeits, once it has. */
  fault: string | null = null;
  readonly #match: Match;
  readonly #seat: number;
  readonly #sandbox: Promise<Sandbox | null>;
  #thinking: Promise<void> | null;

  constructor(script: Promise<BotScript>, match: Match, seat: number) {
    this.#match = match;
    this.#seat = seat;
    this.#sandbox = script.then((it) => Sandbox.open(it, seedOf(match, seat)))
      .catch((error) => this.#fail(error));
    this.#thinking = this.#sandbox.then(() => void (this.#thinking = null));
  }

  /** Settles once it has loaded, or answered what it was last shown. Never rejects. */
  get settled(): Promise<void> {
    return this.#thinking ?? Promise.resolve();
  }

  /** Shows it the match as it is now, unless it is still busy. */
  prompt(): void {
    if (this.fault === null) this.#thinking ??= this.#think();
  }

  [Symbol.dispose](): void {
    this.#sandbox.then((sandbox) => sandbox?.[Symbol.dispose]());
  }

  async #think(): Promise<void> {
    const sight = narrowed(look(this.#match.world, this.#seat));
    const sandbox = await this.#sandbox;
    this.command = await sandbox?.decide(sight).catch((error) => this.#fail(error)) ?? NO_MOVES;
    this.#thinking = null;
  }

  #fail(error: unknown): null {
    this.fault = error instanceof Error ? error.message : String(error);
    return null;
  }
}
