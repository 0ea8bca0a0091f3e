import { type Command, NO_MOVES } from "../../model/world/command.ts";
import type { Sight } from "../bot.ts";
import type { BotScript } from "./protocol.ts";
import { Sandbox } from "./sandbox.ts";

/** A player's bot in one match or raid. It thinks in a Worker, so no frame waits for it. */
export class Guest implements Disposable {
  /** The latest that it chose. */
  command: Command = NO_MOVES;
  /** Why it forfeits, once it has. */
  fault: string | null = null;
  readonly #look: () => Sight;
  readonly #sandbox: Promise<Sandbox | null>;
  #thinking: Promise<void> | null;

  constructor(script: Promise<BotScript>, seed: number, look: () => Sight) {
    this.#look = look;
    this.#sandbox = script.then((it) => Sandbox.open(it, seed))
      .catch((error) => this.#fail(error));
    this.#thinking = this.#sandbox.then(() => void (this.#thinking = null));
  }

  /** Settles once it has loaded, or answered what it was last shown. Never rejects. */
  get settled(): Promise<void> {
    return this.#thinking ?? Promise.resolve();
  }

  /** Shows it how things stand now, unless it is still busy. */
  prompt(): void {
    if (this.fault === null) this.#thinking ??= this.#think();
  }

  [Symbol.dispose](): void {
    this.#sandbox.then((sandbox) => sandbox?.[Symbol.dispose]());
  }

  async #think(): Promise<void> {
    const sight = this.#look();
    const sandbox = await this.#sandbox;
    this.command = await sandbox?.decide(sight).catch((error) => this.#fail(error)) ?? NO_MOVES;
    this.#thinking = null;
  }

  #fail(error: unknown): null {
    this.fault = error instanceof Error ? error.message : String(error);
    return null;
  }
}
