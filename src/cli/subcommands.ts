import type { Subcommand } from "./command.ts";

export interface Listing {
  readonly summary: string;
  /** Loaded on demand, so that a command without graphics needs neither SDL2 nor a GPU. */
  load(): Promise<{ command: Subcommand }>;
}

export const SUBCOMMANDS: Readonly<Record<string, Listing>> = {};
