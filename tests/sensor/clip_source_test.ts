import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { DEMO_CLIP, DEMO_PATH } from "../../assets/clips/demo.ts";
import { idle, perform, walkIn, walkOut } from "../../src/gestures/puppet.ts";
import { JOINT, JOINT_COUNT } from "../../src/gestures/skeleton.ts";
import { decodeClip, encodeClip, readClip } from "../../src/sensor/clip.ts";
import { ClipSource } from "../../src/sensor/sources/clip_source.ts";
import { bystander, colourAt, Rig } from "../support/sensor_rig.ts";

test("the demo clip is what its script makes", async () => {
  assert.deepEqual(await readClip(DEMO_PATH), decodeClip(encodeClip(DEMO_CLIP), "demo"));
});

test("the demo clip makes all five moves each time round, with no hand raised", async () => {
  const { frames } = await readClip(DEMO_PATH);
  const rig = new Rig(new ClipSource(frames, 0));
  const { seats: [{ fired, presence }] } = rig.at(2 * frames[frames.length - 1].t);
  const { turn_left, turn_right, jump, punch_left, punch_right, hand_raised } = fired;
  assert.deepEqual([turn_left, turn_right, jump, punch_left, punch_right], [2, 2, 4, 2, 2]);
  assert.deepEqual([presence, hand_raised], ["playing", 0]);
});

test("a clip plays at its own pace, and does not race after a stall", () => {
  const rig = new Rig(new ClipSource(perform([idle(5_000)], { fps: 15 }), 0));
  assert.equal(rig.at(990, 3).frames, 15);
  rig.now = 60_000;
  assert.equal(rig.at(60_100, 3).frames, 17);
});

test("a clip's picture is opaque and shows a figure where the skeleton is", () => {
  const reading = new Rig(new ClipSource(bystander({ offsetM: 0.8 }), 0)).at(100);
  const { x, y } = reading.bodies[0];
  assert.ok(x[JOINT.handRight] > x[JOINT.handLeft] && y[JOINT.head] < y[JOINT.footLeft]);
  assert.ok(colourAt(reading, x[JOINT.spineMid], y[JOINT.spineMid]).every((value) => value > 150));
  assert.ok(colourAt(reading, 0.2, 0.5).every((value) => value < 60));
  assert.ok(reading.picture.pixels.every((value, index) => index % 4 < 3 || value === 255));
});

test("a clip's person who walks out is away, and plays again on walking in", () => {
  const rig = new Rig(new ClipSource(perform([walkOut(), idle(1_000), walkIn()]), 0));
  const presences = [100, 2_400, 3_800].map((ms) => rig.at(ms).seats[0].presence);
  assert.deepEqual(presences, ["playing", "away", "playing"]);
});

test("whatever numbers a clip holds, joints and cursor stay on the screen", async () => {
  const metres = fc.oneof(fc.double({ noNaN: true }), fc.double({ min: -3, max: 3, noNaN: true }));
  const joint = fc.tuple(metres, metres, metres, fc.constantFrom(0, 1, 2));
  const pose = fc.array(joint, { minLength: JOINT_COUNT, maxLength: JOINT_COUNT });
  await fc.assert(
    fc.property(fc.array(pose, { minLength: 1, maxLength: 4 }), (poses) => {
      const rig = new Rig(new ClipSource(poses.map((joints, n) => ({ t: 33 * n, joints })), 0));
      const { bodies: [{ x, y }], seats: [{ held: { cursor } }] } = rig.at(200);
      assert.ok([...x, ...y, cursor?.x ?? 0, cursor?.y ?? 0].every((at) => at >= 0 && at <= 1));
    }),
    { seed: 1, numRuns: 40 },
  );
});
