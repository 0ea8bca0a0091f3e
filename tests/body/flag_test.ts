import assert from "node:assert/strict";
import { test } from "node:test";
import { DEMO_PATH } from "../../assets/clips/demo.ts";
import { readPlayFlags } from "../../src/cli/play/flags.ts";
import { readReplay } from "../../src/storage/replay_file.ts";
import { raider } from "../support/raider.ts";
import { scratchFolder } from "../support/scratch_folder.ts";

test("the sensor is looked for unless the game is headless or a bot's", () => {
  const sensor = (flags) => readPlayFlags({ flags: { frames: "1", ...flags } }).sensor;
  const choices = [{}, { headless: true }, { bot: "idle" }, { bot: "idle", sensor: "auto" }];
  assert.deepEqual(choices.map(sensor), ["auto", "off", "off", "auto"]);
});

test("a clip plays a raid as a body", async () => {
  using folder = scratchFolder();
  const recording = folder.file("clip.replay");
  const { code } = await raider([
    ...["play", "--headless", "--screen", "play", "--seed", "7", "--frames", "300"],
    ...["--sensor", DEMO_PATH, "--record", recording, "--data-dir", folder.path],
  ]);
  assert.equal(code, 0);
  const { tracks: [track] } = await readReplay(recording);
  assert.ok(track.some(([command]) => command !== 0));
});

test("a missing clip is refused by name", async () => {
  using folder = scratchFolder();
  const flags = ["--sensor", folder.file("gone.json"), "--data-dir", folder.path];
  const { code, stderr } = await raider(["play", ...flags]);
  assert.equal(code, 1);
  assert.match(stderr, /^error: .*gone\.json.*\n$/);
});
