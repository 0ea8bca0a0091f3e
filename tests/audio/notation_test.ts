import assert from "node:assert/strict";
import { test } from "node:test";
import { parsePhrase } from "../../src/audio/music/notation.ts";

function timing(text: string) {
  return parsePhrase(text).notes.map(({ start, length }) => [start, length]);
}

test("a dash holds a note, across a bar line too, and a dot ends it", () => {
  assert.deepEqual(timing("1 - . - | 2 3 | - -"), [[0, 2], [4, 1], [5, 3]]);
});

test("signs written together share a step", () => {
  assert.deepEqual(timing("12 3 -4 .D"), [[0, 0.5], [0.5, 0.5], [1, 1.5], [2.5, 0.5], [3.5, 0.5]]);
});

test("marks move a note by octaves and semitones and name its ornament", () => {
  const notes = parsePhrase("1' 7, 7b~ 4#''* 5,,^").notes;
  assert.deepEqual(notes.map((note) => [note.degree, note.accidental, note.ornament]), [
    [7, 0, undefined],
    [-1, 0, undefined],
    [6, -1, "mordent"],
    [17, 1, "tremolo"],
    [-10, 0, "grace"],
  ]);
});

test("a step that cannot be read is quoted in the error", () => {
  for (const word of ["8", "1',", "~1", "1##", "b"]) {
    assert.throws(() => parsePhrase(`1 ${word} 2`), (error: Error) => error.message.includes(word));
  }
  assert.throws(() => parsePhrase("1 | | 2"), /Cannot read the step ""/);
});
