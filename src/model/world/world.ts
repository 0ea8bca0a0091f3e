import type { Level } from "../level/level.ts";
import { type Random, shuffled } from "../random.ts";
import { type Command, NO_MOVES } from "./command.ts";
import { stepCracks } from "./crumbling.ts";
import { stepEnemies } from "./enemies/step_enemies.ts";
import { stepShots } from "./flight.ts";
import { placeLift } from "./lifts.ts";
import { stepPickups } from "./pickups.ts";
import { populate } from "./populate.ts";
import { stepProps } from "./props/step_props.ts";
import { armOnEntry, createRaider, stepRaider } from "./raider.ts";
import { createRoster, muster } from "./roster.ts";
import type { Kit, Rules, World } from "./state.ts";
import { feetOf, terrainOf } from "./terrain.ts";

export interface WorldOptions {
  readonly random: Random;
  readonly rules: Partial<Rules>;
  /** One for each raider. They take the level's starts in turn. */
  readonly kits: readonly Kit[];
}

/** What holds unless a raid, a match or a lesson says otherwise. */
const PLAIN_RULES: Readonly<Rules> = {
  harmless: false,
  brawl: false,
  difficulty: 0,
  offersRelics: false,
  doorBarred: false,
};

const MUSTER_INTERVAL = 8;

export function createWorld(level: Level, { random, rules, kits }: WorldOptions): World {
  const starts = level.things.filter((thing) => thing.kind === "start");
  if (starts.length === 0) throw new Error(`"${level.name}" has no start`);
  const world: World = {
    tick: 0,
    random,
    rules: { ...PLAIN_RULES, ...rules },
    level,
    terrain: terrainOf(level.rows),
    raiders: kits.map((kit, i) => createRaider(i, kit, feetOf(starts[i % starts.length]))),
    enemies: createRoster(),
    pickups: createRoster(),
    props: createRoster(),
    lifts: createRoster(),
    shots: [],
    seals: [],
    cracks: [],
    guardians: 0,
    freeze: 0,
    frozenPresses: kits.map(() => NO_MOVES),
    nextId: 0,
    events: [],
  };
  world.raiders.forEach(armOnEntry);
  populate(world, level);
  musterAll(world);
  return world;
}

/** Advances one tick, with one command for each raider. `world.events` then says what happened. */
export function stepWorld(world: World, commands: readonly Command[]): void {
  const { frozenPresses } = world;
  if (world.events.length > 0) world.events = [];
  if (world.freeze > 0) {
    world.freeze--;
    for (const { index, held } of world.raiders) {
      frozenPresses[index] |= (commands[index] ?? NO_MOVES) & ~held;
    }
    return;
  }

  world.tick++;
  if (world.tick % MUSTER_INTERVAL === 0) musterAll(world);
  for (const lift of world.lifts.awake) placeLift(lift, world.tick);
  // Whoever moves first wins a tie, so in a brawl they draw lots.
  const inTurn = world.rules.brawl ? shuffled(world.random, world.raiders) : world.raiders;
  for (const raider of inTurn) {
    stepRaider(world, raider, (commands[raider.index] ?? NO_MOVES) | frozenPresses[raider.index]);
    frozenPresses[raider.index] = NO_MOVES;
  }
  stepEnemies(world);
  stepShots(world);
  stepProps(world);
  stepPickups(world, inTurn);
  stepCracks(world);
}

function musterAll(world: World): void {
  muster(world.enemies, world.raiders);
  muster(world.pickups, world.raiders);
  muster(world.props, world.raiders);
  muster(world.lifts, world.raiders);
}
