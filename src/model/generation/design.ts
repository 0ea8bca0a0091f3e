import type { Level } from "../level/level.ts";
import { tombAt } from "../tombs.ts";

export function* designChamber(_seed: number, depth: number): Generator<void, Level> {
  yield;
  const rows = [
    "#".repeat(80),
    ...Array(16).fill("#" + ".".repeat(78) + "#"),
    ...Array(4).fill("#".repeat(80)),
  ];
  return {
    name: "Hall",
    tomb: tombAt(depth),
    rows,
    things: [{ kind: "start", x: 4, y: 16 }, { kind: "mummy", x: 24, y: 16 }, {
      kind: "monolith",
      x: 40,
      y: 16,
    }, { kind: "door", x: 70, y: 16 }],
  };
}
