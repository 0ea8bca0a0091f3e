import type { Attack, Species } from "./species.ts";
import { after, chase, frontOf, roll, rush, spell, summon } from "./tactics.ts";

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

const surge = spell({ pause: 40, warning: 40 }, (duel) => roll(duel, "wave", duel.enemy.facing));

const springs = spell({ pause: 30, warning: 30 }, summon("geyser", [-80, 0, 80]));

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
