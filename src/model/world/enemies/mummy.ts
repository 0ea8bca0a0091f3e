import type { Species } from "./species.ts";
import { chase, frontOf, isWithin, rush } from "./tactics.ts";

/** Chases, then lurches forward with a swipe. */
export const mummy: Species = {
  kind: "mummy",
  width: 14,
  height: 28,
  health: 2,
  points: 100,
  coins: 1,
  sight: { x: 150, y: 56 },
  bulky: true,
  patrols: true,
  approach: (duel) => chase(duel, 0.8, 20),
  phases: [[{
    tell: "windup",
    warning: 22,
    duration: 12,
    recovery: 26,
    ready: (duel) => isWithin(duel, 42),
    sustain: (duel) => rush(duel, frontOf(duel.enemy, 14), { speed: 1.6, damage: 1 }),
  }]],
};
