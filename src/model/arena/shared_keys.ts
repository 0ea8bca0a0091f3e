import type { Bindings } from "../player/bindings.ts";
import { countOf, ordinalOf } from "./settings.ts";

/** The usual keys take both ends of a keyboard, so two people get a half each instead. */
export const KEYBOARD_HALVES: readonly Bindings[] = [
  { left: ["KeyA"], right: ["KeyD"], jump: ["KeyW"], punchLeft: ["KeyF"], punchRight: ["KeyG"] },
  {
    left: ["ArrowLeft"],
    right: ["ArrowRight"],
    jump: ["ArrowUp"],
    punchLeft: ["KeyK"],
    punchRight: ["KeyL"],
  },
];

/** The keys of a keyboard seat. Someone who has it to themselves keeps their `usual` ones. */
export function keysOf(seats: readonly string[], index: number, usual: Bindings): Bindings {
  return countOf(seats, "keyboard") > 1 ? KEYBOARD_HALVES[ordinalOf(seats, index)] : usual;
}
