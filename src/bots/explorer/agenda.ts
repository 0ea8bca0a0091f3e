import type { Raider, World } from "../../model/world/state.ts";
import { type Errand, errandsIn } from "./errands.ts";
import type { Navigator, Route } from "./navigator.ts";

export interface Mission {
  readonly errand: Errand;
  readonly route: Route;
}

/** In all, a side errand may take this many times its worth, plus some ticks of grace. */
const BUDGET = { factor: 3, grace: 120 } as const;
/** An errand once begun may stray this many times farther than it was worth at first. */
const COMMITMENT = 2;

/** Decides what to do next in one chamber, and gives up on what takes too long. */
export class Agenda {
  readonly #navigator: Navigator;
  readonly #spent = new Map<string, number>();
  #hasRead = false;
  #mission: Mission | null = null;
  #reviewedAt = 0;
  #best = { ticksLeft: Infinity, at: 0 };

  constructor(navigator: Navigator) {
    this.#navigator = navigator;
  }

  get mission(): Mission | null {
    return this.#mission;
  }

  /** Ticks since the mission last got any nearer. */
  stalledFor(world: World): number {
    return world.tick - this.#best.at;
  }

  review(world: World, self: Raider): void {
    const current = this.#mission?.errand.key;
    if (current !== undefined) {
      this.#spent.set(current, (this.#spent.get(current) ?? 0) + world.tick - this.#reviewedAt);
    }
    this.#reviewedAt = world.tick;
    this.#hasRead ||= world.props.awake.some(({ kind, state }) =>
      kind === "monolith" && state === "active"
    );

    const gatesOpen = world.seals.every(({ open }) => open);
    for (const errand of errandsIn(world, self, this.#hasRead)) {
      if (!this.#isWorthTrying(errand)) continue;
      const route = this.#navigator.routeTo(errand.goal, gatesOpen, COMMITMENT * errand.worth);
      const ticksLeft = this.#navigator.ticksLeft(route, world, self);
      if (ticksLeft >= errand.worth * (errand.key === current ? COMMITMENT : 1)) continue;
      if (errand.key !== current || ticksLeft < this.#best.ticksLeft) {
        this.#best = { ticksLeft, at: world.tick };
      }
      this.#mission = { errand, route };
      return;
    }
  }

  #isWorthTrying({ key, goal, worth, foe }: Errand): boolean {
    if ((this.#spent.get(key) ?? 0) > worth * BUDGET.factor + BUDGET.grace) return false;
    const { places } = this.#navigator;
    const ground = places.below(goal);
    // Loot high above the ground would need a jump of its own.
    return ground !== null && (foe !== undefined || places.cellAt(ground).y - goal.y <= 1);
  }
}
