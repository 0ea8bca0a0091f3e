import { resolve } from "node:path";
import {
  isBotFile,
  type MatchSettings,
  MIND_NAMES,
  seatingFault,
} from "../model/arena/settings.ts";
import { readMatchFile } from "../storage/match_file.ts";
import { UsageError } from "./command.ts";

export const MATCH_FLAGS = {
  bots: { value: "A,B,...", help: `The Arena's seats: ${MIND_NAMES.join(", ")} or a .ts file` },
  match: { value: "FILE", help: "Take the Arena's match settings from a file" },
} as const;

export interface MatchFlags {
  readonly bots?: string;
  readonly match?: string;
}

/** `usual`, as the flags change it. */
export async function readMatchFlags(
  { bots, match }: MatchFlags,
  usual: MatchSettings,
): Promise<MatchSettings> {
  const seats = bots === undefined ? undefined : seatsFrom(bots);
  const settings = match === undefined ? usual : await readMatchFile(match);
  return { ...settings, seats: seats ?? settings.seats };
}

/** A lone entrant meets the four minds. */
function seatsFrom(list: string): string[] {
  const named = list.split(",").map((name) => name.trim());
  const seats = named.length === 1 ? [...named, ...MIND_NAMES] : named;
  const fault = seatingFault(seats);
  if (fault !== null) throw new UsageError(`--bots cannot be used: ${fault}.`);
  return seats.map((seat) => isBotFile(seat) ? resolve(seat) : seat);
}
