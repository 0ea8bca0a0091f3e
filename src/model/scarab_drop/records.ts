import type { Mode } from "./state.ts";

/** The best game so far on one of the five boards, in one mode. */
export interface DropRecord {
  readonly board: string;
  readonly mode: Mode;
  readonly points: number;
  /** Whether any game has been won, even one that scored less. */
  readonly won: boolean;
}

export function recordFor(
  records: readonly DropRecord[],
  board: string,
  mode: Mode,
): DropRecord | undefined {
  return records.find((record) => record.board === board && record.mode === mode);
}

export function withRecord(records: readonly DropRecord[], game: DropRecord): DropRecord[] {
  const old = recordFor(records, game.board, game.mode);
  const points = Math.max(game.points, old?.points ?? 0);
  const won = game.won || old?.won === true;
  return [...records.filter((record) => record !== old), { ...game, points, won }];
}
