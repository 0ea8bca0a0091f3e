import assert from "node:assert/strict";
import { test } from "node:test";
import { narrowed } from "../../src/bots/arena/sight.ts";
import { imagine, look } from "../../src/bots/sight.ts";
import { createMatch } from "../../src/model/arena/match.ts";
import { DEFAULT_MATCH } from "../../src/model/arena/settings.ts";
import { Move } from "../../src/model/world/command.ts";
import { MAX_HEALTH } from "../../src/model/world/harm.ts";
import { fire } from "../../src/model/world/shots.ts";
import { stepWorld } from "../../src/model/world/world.ts";

const SEAT = 3;

/** What the raider in `SEAT` imagines as a spear thrown by `owner` is about to reach them. */
function imagineSpear(owner, brawl = true) {
  const { world } = createMatch({ ...DEFAULT_MATCH, arena: "pillars" }, 1);
  const { x, y } = world.raiders[SEAT];
  fire(world, "spear", { from: { x: x - 8, y: y - 13 }, heading: { x: 1, y: 0 }, owner });
  const sight = narrowed(look(world, SEAT));
  const imagined = imagine({ ...sight, rules: { ...sight.rules, brawl } });
  stepWorld(imagined, [Move.jump]);
  return { sight, raider: imagined.raiders[0], events: imagined.events.map(({ kind }) => kind) };
}

test("a bot in any seat of the Arena can play on in its imagination", () => {
  const { sight, raider, events } = imagineSpear(SEAT);
  assert.ok(events.includes("jumped"));
  assert.equal(raider.health, MAX_HEALTH, "its own spear cannot hurt it");
  assert.equal(sight.self.index, SEAT);
});

test("an imagined spear from another raider hurts in a brawl, and only there", () => {
  assert.equal(imagineSpear(4).raider.health, MAX_HEALTH - 2);
  assert.equal(imagineSpear(4, false).raider.health, MAX_HEALTH);
});
