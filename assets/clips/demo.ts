// Writes demo.json.gz, a synthetic player making each move of the game:
//     deno run --allow-read --allow-write=assets/clips assets/clips/demo.ts
import { fileURLToPath } from "node:url";
import { guard, idle, jump, lowerHands, perform, punch, turn } from "../../src/gestures/puppet.ts";
import { type Clip, writeClip } from "../../src/sensor/clip.ts";

export const DEMO_PATH = fileURLToPath(new URL("./demo.json.gz", import.meta.url));

/** It ends as it began, so that it loops without a jolt. */
export const DEMO_CLIP: Clip = {
  source: "synthetic",
  subject: "puppet",
  label: "demo",
  fps: 30,
  flags: [],
  frames: perform([
    idle(800),
    ...[turn("right"), idle(1500), jump(), idle(1000), turn(null)],
    ...[guard(), idle(300), punch("right"), idle(400), punch("left"), idle(300), lowerHands()],
    ...[turn("left"), idle(900), turn(null)],
    ...[idle(300), jump(), idle(500)],
  ], { distanceM: 2.6, noiseM: 0 }),
};

if (import.meta.main) await writeClip(DEMO_PATH, DEMO_CLIP);
