import type { Level } from "../../model/level/level.ts";
import type { Sight } from "../bot.ts";

/** A player's bot, as read from its file. */
export interface BotScript {
  /** For messages. */
  readonly name: string;
  readonly source: string;
}

/**
 * A bot starts with the reserve. Each call spends from it, and each tick pays the allowance back
 * in, up to the reserve again. So a bot may think hard now and then, but not always.
 */
export const BUDGET_MS = { reserve: 2000, allowance: 10 } as const;

export type Request =
  | { readonly kind: "load"; readonly script: BotScript; readonly seed: number }
  /** `level` is sent only when it changes. */
  | { readonly kind: "decide"; readonly sight: Omit<Sight, "level">; readonly level?: Level };

/** `fault` completes a sentence that begins with the bot's name. */
export type Reply = { readonly command: number } | { readonly fault: string };
