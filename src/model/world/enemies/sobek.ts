import type { Species } from "./species.ts";
import { face, frontOf, isWithin, rush } from "./tactics.ts";

/** Lurks in the floor, lunges from well out of reach, and lies dazed afterwards. */
export const sobek: Species = {
  kind: "sobek",
  width: 28,
  height: 14,
  health: 3,
  points: 150,
  coins: 2,
  sight: { x: 100, y: 40 },
  approach(duel) {
    face(duel);
    duel.enemy.vx = 0;
  },
  phases: [[{
    tell: "windup",
    warning: 26,
    duration: 22,
    recovery: 55,
    ready: (duel) => isWithin(duel, 92),
    sustain: (duel) => rush(duel, frontOf(duel.enemy, 4), { speed: 4.4, damage: 1 }),
  }]],
};
