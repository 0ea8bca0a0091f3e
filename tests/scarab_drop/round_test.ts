import assert from "node:assert/strict";
import { test } from "node:test";
import { hashOf } from "../../src/model/hash.ts";
import { BALL_RADIUS, speedOf } from "../../src/model/scarab_drop/ball.ts";
import { BOARDS } from "../../src/model/scarab_drop/boards.ts";
import { BUCKET_PERIOD_TICKS } from "../../src/model/scarab_drop/bucket.ts";
import { stepRound } from "../../src/model/scarab_drop/round.ts";
import { multiplierFor } from "../../src/model/scarab_drop/scoring.ts";
import { isFinished, type Round } from "../../src/model/scarab_drop/state.ts";
import { boardOf, count, peg, roundOf, shoot } from "./rounds.ts";

/** Orange pegs in the top left corner, where no shot of these tests goes. */
function spareOrange(count: number) {
  return Array.from({ length: count }, (_, index) => peg("orange", 4 + index * 8, 68, 4));
}

function stepUntil(round: Round, kind: string): void {
  for (let tick = 0; tick < 600; tick++) {
    if (stepRound(round, tick === 0 ? 0 : null).some((event) => event.kind === kind)) return;
  }
  assert.fail(`no "${kind}" event`);
}

test("the multiplier follows the orange pegs that remain", () => {
  const remaining = [25, 16, 15, 11, 10, 8, 7, 4, 3, 1, 0];
  assert.deepEqual(remaining.map(multiplierFor), [1, 1, 2, 2, 3, 3, 5, 5, 10, 10, 100]);
});

test("a shot's sum is multiplied by the orange that it leaves", () => {
  const cases = [["blue", 16, 10], ["spooky", 4, 50], ["kaboom", 8, 30], [
    "orange",
    15,
    200,
  ]] as const;
  for (const [kind, spare, score] of cases) {
    const round = roundOf(boardOf([peg(kind, 198, 250), ...spareOrange(spare)]));
    shoot(round, 0);
    assert.equal(round.score, score, kind);
  }
});

test("a hit peg stays lit until the ball has left", () => {
  const round = roundOf(boardOf([peg("blue", 195, 200), ...spareOrange(1)]));
  stepUntil(round, "lit");
  while (round.ball !== null) {
    assert.deepEqual(round.pegs.map(({ lit }) => lit), [false, true]);
    stepRound(round, null);
  }
  stepUntil(round, "scored");
  assert.deepEqual(round.pegs.map(({ kind }) => kind), ["orange"]);
});

test("one ball flies at a time, and ten misses lose", () => {
  const round = roundOf(boardOf(spareOrange(1)), { mode: "normal", target: 1 });
  const events = [];
  while (!isFinished(round)) events.push(...stepRound(round, 0));
  assert.equal(round.phase, "lost");
  assert.equal(count(events, "ball_lost"), 10);
  assert.equal(count(events, "fired"), 10 + count(events, "caught"));
});

test("the bucket returns a ball only when it is underneath", () => {
  const ballsAfter = (turn: number) => {
    const round = roundOf(boardOf(spareOrange(1)));
    // A straight drop takes 40 ticks.
    round.tick = turn * BUCKET_PERIOD_TICKS - 40;
    shoot(round, 0);
    return round.balls;
  };
  assert.deepEqual([1, 1.25, 1.5, 1.75].map(ballsAfter), [10, 9, 10, 9]);
});

test("a spooky peg brings the ball back in from the top, once", () => {
  const board = boardOf([peg("spooky", 195, 200), ...spareOrange(1)]);
  const round = roundOf(board);
  stepUntil(round, "returned");
  assert.equal(round.ball?.y, BALL_RADIUS);
  assert.equal(count(shoot(roundOf(board), 0), "returned"), 1);
});

test("a kaboom throws the ball, lights its neighbours and sets off other kabooms, once each", () => {
  const chain = [peg("kaboom", 200, 200), peg("kaboom", 200, 240), peg("blue", 200, 280)];
  const board = boardOf([...chain, peg("blue", 260, 200)]);
  const [blasted, bounced] = [roundOf(board), roundOf(boardOf([peg("blue", 200, 200)]))];
  stepUntil(blasted, "exploded");
  stepUntil(bounced, "lit");
  assert.deepEqual(blasted.pegs.filter(({ lit }) => lit).map(({ y }) => y), [200, 240, 280]);
  assert.ok(speedOf(blasted.ball!) > speedOf(bounced.ball!));
  assert.equal(count(shoot(roundOf(board), 0), "exploded"), 2);
});

test("the clock starts with the first shot and ends the round after 100 seconds", () => {
  const round = roundOf(boardOf(spareOrange(1)), { mode: "normal", target: 1 });
  for (let tick = 0; tick < 600; tick++) stepRound(round, null);
  assert.equal(round.ticksLeft, 6000);
  shoot(round, 0);
  for (let tick = round.ticksLeft; tick > 1; tick--) stepRound(round, null);
  assert.equal(round.phase, "aiming");
  stepRound(round, null);
  assert.equal(round.phase, "lost");
});

test("a ball in the air when time runs out can still win", () => {
  const round = roundOf(boardOf([peg("orange", 195, 250)]), { mode: "normal", target: 1 });
  round.ticksLeft = 2;
  shoot(round, 0);
  assert.deepEqual([round.phase, round.score], ["won", 10_000]);
});

test("in Dodge only a clean ball counts, and its lane closes behind it", () => {
  const round = roundOf(boardOf(spareOrange(1)), { mode: "dodge", target: 2 });
  const dodges = [0, 0, 20].map((aim) => (shoot(round, aim), round.dodges));
  assert.deepEqual([dodges, round.phase], [[1, 1, 2], "won"]);
});

test("the same seed and aims give the same round, even through JSON", () => {
  const start = (seed: number) => roundOf(BOARDS[1], { target: 1e9 }, seed);
  const [first, other] = [start(3), start(4)];
  let second = start(3);
  for (const aim of [12.5, -40, 3]) {
    second = JSON.parse(JSON.stringify(second));
    for (const round of [first, second, other]) shoot(round, aim);
  }
  assert.equal(hashOf(second), hashOf(first));
  assert.notEqual(hashOf(other), hashOf(first));
});
