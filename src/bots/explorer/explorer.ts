import type { Level } from "../../model/level/level.ts";
import { overlaps, sideOf } from "../../model/maths.ts";
import { type Command, NO_MOVES } from "../../model/world/command.ts";
import { fistBox } from "../../model/world/punch.ts";
import type { Raider, World } from "../../model/world/state.ts";
import { cellOf, feetOf, groundBelow } from "../../model/world/terrain.ts";
import { tuningFor } from "../../model/world/tuning.ts";
import { stepWorld } from "../../model/world/world.ts";
import type { Bot } from "../bot.ts";
import { imagine, movesOf } from "../sight.ts";
import { type Errand, errandsIn } from "./errands.ts";
import { DODGES, type Forecast, forecast, isThreatened, type Plan } from "./foresight.ts";
import { type Footwork, Navigator, type Route, walkTo } from "./navigator.ts";
import { jab, punchCommand } from "./reflexes.ts";

export interface Temperament {
  /** Ticks before its moves take effect. It thinks that far ahead, as a person learns to. */
  readonly delay: number;
  /** How many ticks of walking it would do to save a jump. */
  readonly jumpEffort: number;
}

/** In ticks. */
const RETHINK = { errand: 20, danger: 8 } as const;
/** After this long without getting nearer, it drops a side errand, or stops minding the danger. */
const PATIENCE = 420;
const SLICES_PER_TICK = 2;
const VALUE = { harm: -1000, hit: 40, lostWay: -400 } as const;

/** A bot that reads each monolith, gathers what is near, fights what is in the way, and leaves. */
export function createExplorer(temperament: Temperament): Bot {
  const unapplied = new Array<Command>(temperament.delay).fill(NO_MOVES);
  let expedition: ChamberRun | null = null;
  return (sight) => {
    const world = imagine({ ...sight, others: [], self: Object.assign(sight.self, { index: 0 }) });
    for (const command of unapplied) stepWorld(world, [command]);
    if (expedition?.level !== sight.level) expedition = new ChamberRun(world, temperament);
    const command = expedition.decide(world);
    unapplied.push(command);
    unapplied.shift();
    return movesOf(command);
  };
}

interface Mission {
  readonly errand: Errand;
  readonly route: Route;
}

/** All that the explorer remembers about one chamber. */
class ChamberRun {
  readonly level: Level;
  readonly #navigator: Navigator;
  readonly #jumpEffort: number;
  readonly #abandoned = new Set<string>();
  readonly #footwork: Footwork = { script: null };
  #hasRead = false;
  #mission: Mission | null = null;
  #progress = { key: "", nearest: Infinity, since: 0 };
  #dodge: { plan: Plan; began: number } | null = null;
  #decisions = 0;

  constructor(world: World, { jumpEffort }: Temperament) {
    this.level = world.level;
    this.#jumpEffort = jumpEffort;
    this.#navigator = new Navigator(world.level, tuningFor(world.raiders[0].input), jumpEffort);
  }

  decide(world: World): Command {
    const [self] = world.raiders;
    for (let slice = 0; slice < SLICES_PER_TICK; slice++) this.#navigator.study();
    if (!this.#navigator.study() || self.deadFor !== null || world.freeze > 0) return NO_MOVES;
    this.#hasRead ||= world.props.awake.some(({ kind, state }) =>
      kind === "monolith" && state === "active"
    );

    const turn = this.#decisions++;
    const isFree = self.grounded && this.#footwork.script === null;
    if (turn % RETHINK.errand === 0 || (this.#mission === null && isFree)) {
      this.#chooseMission(world, self);
    }
    const mission = this.#mission;
    if (mission === null) return jab(world, self);
    if (turn % RETHINK.danger === 0) this.#weighDanger(world, self, mission);

    const dodge = this.#dodge;
    const moves = dodge === null
      ? this.#pursue(mission, world, self, this.#footwork)
      : dodge.plan(world, self, world.tick - dodge.began);
    return moves | jab(world, self);
  }

  #chooseMission(world: World, self: Raider): void {
    if (!self.grounded) return;
    const gatesOpen = world.seals.every(({ open }) => open);
    for (const errand of errandsIn(world, self, this.#hasRead)) {
      if (this.#abandoned.has(errand.key)) continue;
      const goal = errand.foe === undefined ? errand.goal : cellOf({
        x: feetOf(errand.goal).x,
        y: groundBelow(world.terrain, feetOf({ ...errand.goal, y: errand.goal.y - 1 })),
      });
      const place = this.#navigator.places.below(goal);
      // Loot high above the ground would need a jump of its own.
      if (
        place === null ||
        (errand.foe === undefined && this.#navigator.places.cellAt(place).y - goal.y > 1)
      ) continue;
      const route = this.#navigator.routeTo(goal, gatesOpen);
      const ticks = this.#navigator.ticksLeft(route, world, self);
      const limit = errand.key === this.#progress.key ? 2 * errand.worth : errand.worth;
      if (ticks > limit || ticks === Infinity) continue;
      this.#mission = { errand, route };
      return this.#track(errand, ticks, world.tick);
    }
  }

  #track({ key, worth }: Errand, ticks: number, now: number): void {
    if (key !== this.#progress.key || ticks < this.#progress.nearest) {
      this.#progress = { key, nearest: ticks, since: now };
    } else if (now - this.#progress.since > PATIENCE && worth < Infinity) this.#abandoned.add(key);
  }

  #pursue({ errand, route }: Mission, world: World, self: Raider, footwork: Footwork): Command {
    const foe = world.enemies.awake.find(({ id }) => id === errand.foe);
    if (foe !== undefined && footwork.script === null && self.y >= foe.y - foe.height / 2) {
      const side = sideOf(foe.x - self.x);
      return walkTo(self, foe.x - side * (foe.width / 2 + fistBox(self, side).width - 8));
    }
    if (errand.lever !== undefined && footwork.script === null) {
      const lever = { ...feetOf(errand.lever), width: 2, height: 16 };
      const side = sideOf(lever.x - self.x);
      const isNearest = Math.abs(lever.x - self.x) < 12 && overlaps(fistBox(self, side), lever);
      if (isNearest) {
        return self.vx === 0 && self.queuedPunch === null && this.#decisions % RETHINK.errand === 1
          ? punchCommand(self, side)
          : NO_MOVES;
      }
    }
    return this.#navigator.steer(route, world, self, footwork);
  }

  /** Carries on if that looks safe, and otherwise takes whichever dodge looks best. */
  #weighDanger(world: World, self: Raider, mission: Mission): void {
    const isReckless = mission.errand.foe === undefined &&
      world.tick - this.#progress.since > 2 * PATIENCE;
    const current = this.#dodge;
    if (current !== null && !self.grounded) return;
    this.#dodge = null;
    if (isReckless || !isThreatened(world, self)) return;

    const footwork = { ...this.#footwork };
    const onward = forecast(world, 0, (future, me) => this.#pursue(mission, future, me, footwork));
    if (onward.harm === 0) return;
    const options = DODGES.map((plan) => ({ plan, began: world.tick }));
    if (current !== null) options.unshift(current);
    let best = this.#valueOf(onward, mission);
    for (const option of options) {
      const elapsed = world.tick - option.began;
      const value = this.#valueOf(
        forecast(world, 0, (future, me, age) => option.plan(future, me, age + elapsed)),
        mission,
      );
      if (value > best) [best, this.#dodge] = [value, option];
    }
    if (this.#dodge !== null) this.#footwork.script = null;
  }

  #valueOf({ harm, hitsLanded, jumps, world }: Forecast, { route }: Mission): number {
    const distance = this.#navigator.ticksLeft(route, world, world.raiders[0]);
    return harm * VALUE.harm + hitsLanded * VALUE.hit - jumps * this.#jumpEffort +
      (distance === Infinity ? VALUE.lostWay - this.#progress.nearest : -distance);
  }
}
