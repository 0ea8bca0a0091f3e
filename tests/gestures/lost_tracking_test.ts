import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { NOTHING_HELD } from "../../src/gestures/gesture.ts";
import * as move from "../../src/gestures/puppet.ts";
import { Recogniser } from "../../src/gestures/recogniser.ts";
import { type SkeletonFrame, TRACKING } from "../../src/gestures/skeleton.ts";
import { act, gesturesIn, heldAtEnd, withState } from "../support/gestures.ts";

test("walking out of view lets go of everything", () => {
  const frames = act([move.turn("left"), move.raiseHand("left"), move.walkOut()]);
  assert.deepEqual(heldAtEnd(frames), NOTHING_HELD);
});

test("a limb that is lost, or only inferred for long, lets go of its pose", () => {
  const frames = act([move.raiseLeg("left"), move.holdHandInFront("right"), move.idle(1000)]);
  const seen = heldAtEnd(frames);
  assert.deepEqual([seen.leg, seen.handInFront, seen.cursor?.hand], ["left", true, "right"]);
  for (const state of [TRACKING.lost, TRACKING.inferred]) {
    const hidden = withState(frames, { names: ["ankleLeft", "handRight"], state, fromMs: 2700 });
    assert.deepEqual(heldAtEnd(hidden), { ...NOTHING_HELD, tracked: true });
  }
});

test("a shoulder hidden by a turn does not end the turn", () => {
  const frames = act([move.turn("right", 60), move.idle(2000)]);
  const hidden = withState(frames, {
    names: ["shoulderRight", "hipRight"],
    state: TRACKING.inferred,
    fromMs: 700,
  });
  assert.equal(heldAtEnd(hidden).turn, "right");
});

test("an inferred hand cannot punch", () => {
  const frames = act([move.guard(), move.punch("left")]);
  const guessed = withState(frames, {
    names: ["handLeft"],
    state: TRACKING.inferred,
    fromMs: 1100,
  });
  assert.deepEqual(gesturesIn(guessed), []);
});

test("one lost frame does not announce a held pose again", () => {
  const frames = act([move.turn("left"), move.idle(1000)]);
  const blink = frames.map((frame) => frame.t === 1500 ? { ...frame, joints: [] } : frame);
  assert.deepEqual(gesturesIn(blink), ["turn_left"]);
});

test("the poses on either side of a gap in time are not taken for a movement", () => {
  const before = move.perform([move.turn("left"), move.guard(), move.idle(1000)]);
  const after = act([move.holdHandInFront("right")], { sensorHeightM: 0.5 }).at(-1)!;
  for (const t of [60_000, 0]) {
    const recogniser = new Recogniser();
    for (const frame of before) recogniser.update(frame);
    const { held, events } = recogniser.update({ ...after, t });
    assert.deepEqual([held.turn, events], [null, []]);
  }
});

test("a frame delivered twice counts once", () => {
  const frames = act([move.punch("left"), move.jump()]).flatMap((frame) => [frame, frame]);
  assert.deepEqual(gesturesIn(frames), ["punch_left", "jump"]);
});

test("a floor plane that comes and goes, and wobbles, is no jump", () => {
  const frames = act([move.idle(4000)], { distanceM: 4 }).map((frame, index): SkeletonFrame => ({
    ...frame,
    floor: index % 40 < 20 ? undefined : [0, 0.995, index % 80 < 40 ? 0.1 : -0.1, 1],
  }));
  assert.deepEqual(gesturesIn(frames), []);
});

test("garbage never yields a number out of range, and play resumes after it", async () => {
  const sound = act([move.point("right", 0.5, 0.5), move.push("right")]);
  const afterwards = act([
    move.idle(10_000),
    move.punch("left"),
    move.idle(700),
    move.turn("right"),
  ]);
  const number = fc.oneof(
    fc.double(),
    fc.double({ min: -3, max: 3 }),
    fc.constantFrom(0, NaN, Infinity),
  );
  const joint = fc.tuple(number, number, number, fc.integer({ min: -1, max: 3 }));
  const damage = fc.record({
    t: fc.option(number, { freq: 2 }),
    floor: fc.option(fc.tuple(number, number, number, number), { nil: undefined }),
    joints: fc.array(fc.option(joint, { freq: 2 }), { minLength: 20, maxLength: 26 }),
  });
  const inRange = (value: number) => value >= 0 && value <= 1;

  const property = fc.property(
    fc.array(damage, { minLength: 40, maxLength: 60 }),
    number,
    (damages, sensitivity) => {
      const recogniser = new Recogniser({ sensitivity });
      damages.forEach(({ t, floor, joints }, index) => {
        const frame = sound[index + 20];
        const { held: { cursor }, events } = recogniser.update({
          t: t ?? frame.t,
          floor,
          joints: joints.map((joint, at) => joint ?? frame.joints[at]),
        });
        assert.ok(events.every(({ t, magnitude }) => Number.isFinite(t) && inRange(magnitude)));
        assert.ok(!cursor || [cursor.x, cursor.y, cursor.push].every(inRange));
      });
      recogniser.configure({ sensitivity: 0.5 });
      const events = afterwards.flatMap((frame) => recogniser.update(frame).events);
      assert.deepEqual(events.map(({ gesture }) => gesture), ["punch_left", "turn_right"]);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 40 });
});
