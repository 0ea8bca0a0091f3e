import * as fc from "fast-check";
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  BOARD_LENGTH,
  placeOf,
  ranking,
  type Score,
  withScore,
} from "../../src/model/player/scores.ts";
import { score } from "../support/player.ts";

test("each board keeps exactly its best scores, whatever order they come in", async () => {
  const entry = fc.record({
    points: fc.integer({ min: 1, max: 30 }),
    mode: fc.constantFrom("random", "daily"),
    input: fc.constantFrom("keyboard", "body"),
  });
  const property = fc.property(fc.array(entry, { maxLength: 120, size: "max" }), (entries) => {
    const all = entries.map((one, id) => score({ ...one, id }));
    const kept = all.reduce<Score[]>(withScore, []);
    for (const board of all) assert.deepEqual(ranking(kept, board), ranking(all, board));
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test("a score that only equals the last of a full board does not replace it", () => {
  const full = Array.from({ length: BOARD_LENGTH }, (_, id) => score({ id, points: 100 }));
  const late = score({ id: 99, points: 100 });
  assert.deepEqual(withScore(full, late), full);
  assert.equal(placeOf(withScore(full, late), late), null);
});
