import type { Level } from "../model/level/level.ts";
import type { Point } from "../model/maths.ts";
import { createRandom } from "../model/random.ts";
import { type Command, Move, type MoveName, NO_MOVES } from "../model/world/command.ts";
import { SPECIES } from "../model/world/enemies/bestiary.ts";
import type { Raider, World } from "../model/world/state.ts";
import type { Moves, Sight } from "./bot.ts";

/** In pixels each way: the most that a screen shows, with the raider at its edge. */
const VIEW = { x: 640, y: 320 } as const;
const MOVE_NAMES = Object.keys(Move) as MoveName[];
/** Far above any real id, so that what a bot imagines never takes the id of something seen. */
const FIRST_IMAGINED_ID = 1e9;

/** What the raider at `index` sees. `level` stands in for the world's own, which is not copied. */
export function look(world: World, index: number, level: Level = world.level): Sight {
  const self = world.raiders[index];
  function seen<T extends Point>(items: readonly T[], copy: (item: T) => T): T[] {
    return items
      .filter(({ x, y }) => Math.abs(x - self.x) <= VIEW.x && Math.abs(y - self.y) <= VIEW.y)
      .map(copy);
  }
  return {
    tick: world.tick,
    freeze: world.freeze,
    rules: { ...world.rules },
    level,
    terrain: { ...world.terrain, tiles: world.terrain.tiles.slice() },
    self: copyRaider(self),
    others: seen(world.raiders.filter((raider) => raider !== self), copyRaider),
    enemies: seen(
      world.enemies.awake,
      (it) => ({ ...it, home: { ...it.home }, aim: { ...it.aim } }),
    ),
    shots: seen(world.shots, (it) => ({ ...it, struck: [...it.struck] })),
    pickups: seen(world.pickups.awake, (it) => ({ ...it })),
    props: seen(
      world.props.awake,
      (it) => it.kind === "trigger" ? { ...it, prize: { ...it.prize } } : { ...it },
    ),
    lifts: seen(world.lifts.awake, (it) => ({ ...it, from: { ...it.from }, to: { ...it.to } })),
    cracks: world.cracks.map((it) => ({ ...it })),
    seals: world.seals.map(({ nodes, gates, open }) => ({
      nodes: nodes.map((node) => ({ ...node, inputs: [...node.inputs] })),
      gates: gates.map((gate) => ({ ...gate })),
      open,
    })),
  };
}

/** A world of just what is in sight, for thinking ahead. It uses up `sight`: `look` copies it. */
export function imagine(sight: Sight): World {
  const raiders = [sight.self, ...sight.others].sort((a, b) => a.index - b.index);
  return {
    tick: sight.tick,
    random: createRandom(0, "imagination"),
    rules: sight.rules,
    level: sight.level,
    name: sight.level.name,
    tomb: sight.level.tomb,
    terrain: sight.terrain,
    raiders,
    enemies: { awake: sight.enemies, asleep: {} },
    pickups: { awake: sight.pickups, asleep: {} },
    props: { awake: sight.props, asleep: {} },
    lifts: { awake: sight.lifts, asleep: {} },
    shots: sight.shots,
    seals: sight.seals,
    cracks: sight.cracks,
    guardians: sight.enemies.filter(({ kind }) => SPECIES[kind].guardian).length,
    freeze: sight.freeze,
    frozenPresses: raiders.map(() => NO_MOVES),
    nextId: FIRST_IMAGINED_ID,
    events: [],
  };
}

export function commandOf(moves: Moves): Command {
  return MOVE_NAMES.reduce((sum, name) => moves[name] ? sum | Move[name] : sum, NO_MOVES);
}

export function movesOf(command: Command): Moves {
  const moves: Moves = {};
  for (const name of MOVE_NAMES) moves[name] = (command & Move[name]) !== 0;
  return moves;
}

function copyRaider(raider: Raider): Raider {
  const { punch, queuedPunch } = raider;
  return {
    ...raider,
    punch: punch && { ...punch, struck: [...punch.struck] },
    queuedPunch: queuedPunch && { ...queuedPunch },
    powers: { ...raider.powers },
    relics: [...raider.relics],
    footing: { ...raider.footing },
    checkpoint: { ...raider.checkpoint },
  };
}
