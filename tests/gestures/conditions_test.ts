import assert from "node:assert/strict";
import { test } from "node:test";
import * as move from "../../src/gestures/puppet.ts";
import { act, gesturesIn } from "../support/gestures.ts";

const ROUTINE = [
  [move.raiseHand("right"), move.idle(400), move.lowerHands()],
  [move.punch("left")],
  [move.punch("right")],
  [move.punchSideways("left")],
  [move.jump()],
  [move.turn("left"), move.idle(400), move.turn(null)],
  [move.turn("right"), move.idle(400), move.turn(null)],
  [move.lean("left"), move.idle(400), move.lean(null)],
  [move.raiseLeg("right"), move.idle(400), move.raiseLeg(null)],
  [move.holdHandInFront("left"), move.idle(400), move.lowerHands()],
].flatMap((moves) => [...moves, move.idle(700)]);

const EXPECTED = [
  "hand_raised",
  "punch_left",
  "punch_right",
  "punch_left",
  "jump",
  "turn_left",
  "turn_right",
  "lean_left",
  "walk_right",
  "hand_in_front",
];

const STAGES: Record<string, Partial<move.Stage>> = {
  "by an adult": {},
  "by a small child": { heightM: 1.1 },
  "by a tall adult far away": { heightM: 2, distanceM: 4 },
  "off to one side": { offsetM: 0.8 },
  "at 15 Hz": { fps: 15 },
  "at 60 Hz": { fps: 60 },
  "through a centimetre of noise": { noiseM: 0.01 },
  "by a high sensor looking down": { tiltDeg: -25, sensorHeightM: 2 },
  "by a high sensor that sees no floor": { tiltDeg: -25, sensorHeightM: 2, floorSeen: false },
  "by a low sensor that sees no floor": { tiltDeg: 20, sensorHeightM: 0.3, floorSeen: false },
};

for (const [name, stage] of Object.entries(STAGES)) {
  test(`each move gives its own gesture and no other ${name}`, () => {
    assert.deepEqual(gesturesIn(act(ROUTINE, stage)), EXPECTED);
  });
}

test("each move is recognised when two frames in every five are dropped", () => {
  for (let phase = 0; phase < 5; phase++) {
    const frames = act(ROUTINE).filter((_, index) => (index + phase) % 5 >= 2);
    assert.deepEqual(gesturesIn(frames), EXPECTED);
  }
});

test("a floor plane of zeros counts as no floor", () => {
  const frames = act(ROUTINE, { tiltDeg: -25, sensorHeightM: 2 });
  assert.deepEqual(
    gesturesIn(frames.map((frame) => ({ ...frame, floor: [0, 0, 0, 0] }))),
    EXPECTED,
  );
});

test("a seated player with no legs in view can steer, punch and raise both arms", () => {
  const moves = [
    [move.lean("right"), move.idle(300), move.lean(null)],
    [move.turn("left"), move.idle(300), move.turn(null)],
    [move.punch("left")],
    [move.raiseArms(), move.lowerHands()],
  ].flatMap((moves) => [...moves, move.idle(700)]);
  const frames = act(moves, { seated: true, floorSeen: false, tiltDeg: -15 });
  assert.deepEqual(
    gesturesIn(frames).filter((gesture) => gesture !== "hand_raised"),
    ["lean_right", "turn_left", "punch_left", "arms_raised"],
  );
});

test("standing still, or in a guard, is no gesture", () => {
  const frames = act([move.idle(5000), move.guard(), move.idle(5000)], { noiseM: 0.015 });
  assert.deepEqual(gesturesIn(frames), []);
});

test("a boxer's guard, with one fist ahead, is no hand in front", () => {
  const leadWithLeft: move.Move = () => [{ ms: 600, to: { leftForward: 0.72 } }];
  assert.deepEqual(gesturesIn(act([move.guard(), leadWithLeft, move.idle(3000)])), []);
});
