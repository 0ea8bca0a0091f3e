import { fire } from "../shots.ts";
import type { Duel, Species } from "./species.ts";
import { advance, face, gapOf, isWithin } from "./tactics.ts";

/** He turns only this often, which leaves time to get behind him. */
const TURN_INTERVAL = 40;
const BLADE_HEIGHT = 12;

export function throwBlade({ world, enemy }: Duel): void {
  const from = { x: enemy.x, y: enemy.y - BLADE_HEIGHT };
  fire(world, "blade", { from, heading: { x: enemy.facing, y: 0 } });
}

/** Shields his front, and is open only while his returning blade is away. */
export const anubis: Species = {
  kind: "anubis",
  width: 14,
  height: 30,
  health: 3,
  points: 300,
  coins: 2,
  sight: { x: 160, y: 56 },
  bulky: true,
  patrols: true,
  shieldsDuring: ["idle", "move", "windup"],
  approach(duel) {
    if (duel.enemy.age % TURN_INTERVAL === 1) face(duel);
    advance(duel, gapOf(duel) > 70 ? 0.55 : 0);
  },
  phases: [[{
    tell: "windup",
    warning: 30,
    duration: 12,
    recovery: 90,
    ready: (duel) => duel.enemy.age >= 45 && isWithin(duel, 120),
    launch: throwBlade,
  }]],
};
