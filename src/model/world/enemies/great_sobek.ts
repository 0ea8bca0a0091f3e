import { summonHazard } from "../props/hazards.ts";
import type { Attack, Species } from "./species.ts";
import { after, chase, frontOf, roll, rush } from "./tactics.ts";

/** Low enough to jump. */
const CHARGE_HEIGHT = 20;

function charge(speed: number): Attack {
  return {
    tell: "windup",
    warning: 46,
    duration: 64,
    recovery: 110,
    ready: after(50),
    sustain: (duel) => rush(duel, frontOf(duel.enemy, 4, CHARGE_HEIGHT), { speed, damage: 2 }),
  };
}

const surge: Attack = {
  tell: "cast",
  warning: 40,
  duration: 1,
  recovery: 0,
  ready: after(40),
  launch: (duel) => roll(duel, "wave", duel.enemy.facing),
};

const springs: Attack = {
  tell: "cast",
  warning: 30,
  duration: 1,
  recovery: 0,
  ready: after(30),
  launch({ world, target }) {
    for (let i = -1; i <= 1; i++) {
      summonHazard(world, "geyser", { x: target.x + i * 80, y: target.y });
    }
  },
};

/** Sobek charges jaws first and rolls waves; wounded, he bursts the floor and charges faster. */
export const greatSobek: Species = {
  kind: "great_sobek",
  width: 36,
  height: 54,
  health: 120,
  points: 3000,
  coins: 12,
  sight: { x: 260, y: 200 },
  guardian: true,
  approach: (duel) => chase(duel, 0.7, 110),
  phases: [[charge(3.6), surge, charge(3.6)], [springs, charge(4.4), surge, springs, charge(4.4)]],
};
