import assert from "node:assert/strict";
import { test } from "node:test";
import { readLevel, writeLevel } from "../../src/levels/library.ts";
import { sketch } from "../../src/model/level/sketch.ts";
import { raider } from "../support/raider.ts";
import { scratchFolder } from "../support/scratch_folder.ts";
import { csvLayer, tmx } from "./maps.ts";

const WALK = sketch(["..........", "S..c.c...D"], "Walk", "sky");

test("inspect reports another game's map and exits 0, where check exits 1", async () => {
  using folder = scratchFolder();
  const map = folder.file("other.tmx");
  Deno.writeTextFileSync(map, tmx(csvLayer("0,1,0,1,1,0")));
  const inspected = await raider(["level", "inspect", map, "--json"]);
  const { width, height, layers, problems } = JSON.parse(inspected.stdout);
  assert.deepEqual([inspected.code, width, height, layers], [0, 3, 2, [{
    name: "Ground",
    tiles: 3,
  }]]);
  assert.deepEqual(problems, ["It needs a start.", "It needs a door."]);
  assert.equal((await raider(["level", "check", map])).code, 1);
});

test("check gives the terms of each mode, and convert replaces a file only when forced", async () => {
  using folder = scratchFolder();
  const [file, map] = [folder.file("walk.json"), folder.file("walk.tmx")];
  await writeLevel(file, WALK);
  assert.match(
    (await raider(["level", "check", file])).stdout,
    /Beat the Score +20 points in 20 seconds/,
  );
  Deno.writeTextFileSync(map, "mine");
  const refused = await raider(["level", "convert", file, map]);
  assert.deepEqual([refused.code, Deno.readTextFileSync(map)], [1, "mine"]);
  assert.equal((await raider(["level", "convert", file, map, "--force"])).code, 0);
  assert.deepEqual((await readLevel(map)).level, WALK);
  assert.equal((await raider(["level", "polish", file])).code, 2);
});

test("a bot plays a Tiled map, and its replay needs no other file", async () => {
  using folder = scratchFolder();
  const [map, replay] = [folder.file("walk.tmx"), folder.file("replay.json")];
  await writeLevel(map, WALK);
  const common = ["play", "--headless", "--data-dir", folder.path];
  const played = await raider([...common, "--level", map, "--bot", "explorer", "--record", replay]);
  assert.match(played.stdout, /won/, played.stderr);
  Deno.removeSync(map);
  const replayed = await raider([...common, "--replay", replay]);
  assert.equal(replayed.stdout.split(": ").at(-1), played.stdout.split(": ").at(-1));
});
