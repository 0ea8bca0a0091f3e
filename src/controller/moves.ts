import { type Command, Move, type MoveName, NO_MOVES } from "../model/world/command.ts";

/** `undefined` stands for a held button that is bound to no move. */
export function commandOf(moves: readonly (MoveName | undefined)[]): Command {
  return moves.reduce((command, move) => move ? command | Move[move] : command, NO_MOVES);
}
