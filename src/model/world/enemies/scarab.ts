import { harmRaiders } from "../harm.ts";
import type { Species } from "./species.ts";
import { canStep, chase, isWithin } from "./tactics.ts";

/** Frail and quick. Each has its own pace, so a swarm arrives spread out. */
export const scarab: Species = {
  kind: "scarab",
  width: 10,
  height: 8,
  health: 1,
  points: 40,
  coins: 1,
  sight: { x: 130, y: 48 },
  patrols: true,
  approach: (duel) => chase(duel, 0.9 + duel.enemy.id % 4 * 0.14, 12),
  phases: [[{
    tell: "windup",
    warning: 24,
    duration: 16,
    recovery: 30,
    ready: (duel) => isWithin(duel, 34),
    launch({ world, enemy }) {
      enemy.vx = canStep(world.terrain, enemy, enemy.facing) ? enemy.facing * 2.2 : 0;
      enemy.vy = -2.6;
    },
    sustain: ({ world, enemy }) => harmRaiders(world, enemy, 1),
  }]],
};
