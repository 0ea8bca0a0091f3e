import assert from "node:assert/strict";
import { test } from "node:test";
import { idle, lowerHands, type Move, perform, point, push } from "../../src/gestures/puppet.ts";
import { recognise } from "../../src/gestures/recogniser.ts";
import { act, heldAtEnd, heldIn } from "../support/gestures.ts";

const TARGETS = [[0.5, 0.5], [0.05, 0.05], [0.95, 0.05], [0.05, 0.95], [0.95, 0.95]];

function pushes(moves: Move[]) {
  return recognise(act(moves)).filter(({ gesture }) => gesture === "push").length;
}

function cursorsFrom(fromMs: number, frames: ReturnType<typeof act>) {
  return heldIn(frames).filter((_, index) => frames[index].t >= fromMs).map(({ cursor }) =>
    cursor!
  );
}

test("either hand of any size reaches the middle and every corner", () => {
  for (const stage of [{}, { heightM: 1.1, tiltDeg: -20, floorSeen: false }]) {
    for (const hand of ["left", "right"] as const) {
      for (const [x, y] of TARGETS) {
        const cursor = heldAtEnd(act([point(hand, x, y)], stage)).cursor!;
        assert.equal(cursor.hand, hand);
        assert.ok(Math.hypot(cursor.x - x, cursor.y - y) < 0.03);
      }
    }
  }
});

test("a lowered hand has no cursor", () => {
  assert.equal(heldAtEnd(act([point("right", 0.5, 0.5), lowerHands()])).cursor, null);
});

test("only the chosen hand points", () => {
  const frames = act([point("right", 0.5, 0.5)]);
  assert.equal(heldAtEnd(frames, { cursorHand: "left" }).cursor, null);
  assert.equal(heldAtEnd(frames, { cursorHand: "right" }).cursor?.hand, "right");
});

test("the first hand up keeps the cursor, unless it only rests below the zone", () => {
  const second = point("right", 0.5, 0.2);
  assert.equal(heldAtEnd(act([point("left", 0.5, 0.6), second])).cursor?.hand, "left");
  assert.equal(heldAtEnd(act([point("left", 0.5, 1.1), second])).cursor?.hand, "right");
});

test("a still hand with 5 mm of noise keeps the cursor within 1% of the screen", () => {
  const cursors = cursorsFrom(2500, act([point("right", 0.3, 0.6), idle(5000)], { noiseM: 0.005 }));
  assert.ok(cursors.every(({ x, y, push }) => Math.hypot(x - 0.3, y - 0.6) < 0.01 && push === 0));
});

test("the cursor arrives with the hand", () => {
  const frames = perform([
    point("right", 0.1, 0.5),
    idle(500),
    point("right", 0.9, 0.5),
    idle(100),
  ]);
  assert.ok(heldAtEnd(frames).cursor!.x > 0.88);
});

test("aiming about the screen never clicks", () => {
  const tour = TARGETS.flatMap(([x, y]) => [point("right", x, y), point("right", 0.5, 0.5)]);
  assert.equal(pushes(tour), 0);
});

test("each push clicks once, anywhere on the screen", () => {
  for (const [x, y] of TARGETS) {
    assert.equal(
      pushes([point("left", x, y), idle(300), push("left"), push("left"), push("left")]),
      3,
    );
  }
});

test("a push along the line from the shoulder clicks too", () => {
  const stretch: Move = ({ rightOut, rightUp }) => [
    { ms: 400, to: { rightOut: rightOut * 1.4, rightUp: rightUp * 1.4, rightForward: 0.7 } },
  ];
  assert.equal(pushes([point("right", 0.9, 0.8), idle(300), stretch]), 1);
});

test("a hand that stays out, or presses further, does not click again", () => {
  const to = (rightForward: number): Move => () => [{ ms: 400, to: { rightForward } }];
  const aim = [point("right", 0.5, 0.5), to(0.35), idle(300)];
  assert.equal(pushes([...aim, to(0.65), idle(3000), to(0.95)]), 1);
});

test("a short push clicks, and so does a second from part of the way back", () => {
  const to = (rightForward: number): Move => () => [{ ms: 300, to: { rightForward } }];
  const aim = [point("right", 0.5, 0.5), idle(300)];
  assert.equal(pushes([...aim, to(0.68)]), 1);
  assert.equal(pushes([...aim, to(0.86), to(0.64), to(0.86)]), 2);
});

test("a push shows its progress and does not drag the cursor", () => {
  const cursors = cursorsFrom(2000, act([point("right", 0.7, 0.4), idle(1000), push("right")]));
  assert.ok(cursors.every(({ x, y }) => Math.hypot(x - 0.7, y - 0.4) < 0.02));
  assert.ok(cursors.some(({ push }) => push > 0.2 && push < 0.8));
  assert.equal(cursors.at(-1)?.push, 0);
});
