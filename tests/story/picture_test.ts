import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { test } from "node:test";
import { crc32, deflateSync } from "node:zlib";
import { encode } from "fast-png";
import { scramble } from "../../src/model/random.ts";
import { TOMB_NAMES } from "../../src/model/tombs.ts";
import { grade } from "../../src/story/picture/grade.ts";
import { decodePng } from "../../src/story/picture/png.ts";
import { cover } from "../../src/story/picture/scale.ts";
import { png } from "../support/openai_server.ts";

const PAINTINGS = {
  white: () => [255, 255, 255],
  black: () => [0, 0, 0],
  sunset: (x, y) => [255, 4 * y, 2 * x],
  checks: (x, y) => Array(3).fill((x + y) % 2 * 255),
  static: (x, y) => Array(3).fill(scramble(x * 1000 + y) % 256),
};

function reds({ rgba }) {
  return [...rgba.filter((_, index) => index % 4 === 0)];
}

function lumas({ rgba }) {
  return reds({ rgba }).map((red, at) =>
    0.3 * red + 0.59 * rgba[4 * at + 1] + 0.11 * rgba[4 * at + 2]
  );
}

function mean(values) {
  return values.reduce((sum, value) => sum + value) / values.length;
}

function chunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), data]);
  const whole = Buffer.concat([Buffer.alloc(4), body, Buffer.alloc(4)]);
  whole.writeUint32BE(data.length);
  whole.writeUint32BE(crc32(body), whole.length - 4);
  return whole;
}

test("grey, indexed, deep and transparent PNGs decode to the same opaque pixels", () => {
  for (
    const form of [
      { channels: 1, depth: 1, data: Uint8Array.of(0b0100_0000) },
      { channels: 1, data: Uint8Array.of(0, 255) },
      { channels: 2, data: Uint8Array.of(0, 9, 255, 9) },
      { channels: 1, data: Uint8Array.of(1, 0), palette: [[255, 255, 255], [0, 0, 0]] },
      { channels: 3, depth: 16, data: Uint16Array.of(0, 0, 0, 65535, 65535, 65535) },
      { channels: 4, data: Uint8Array.of(0, 0, 0, 9, 255, 255, 255, 9) },
    ]
  ) {
    const { rgba } = decodePng(encode({ width: 2, height: 1, ...form }));
    assert.deepEqual([...rgba], [0, 0, 0, 255, 255, 255, 255, 255], JSON.stringify(form));
  }
});

test("a small picture whose data unpacks to far more than its pixels is refused", () => {
  const signatureAndHeader = png(8, 8).subarray(0, 33);
  const data = chunk("IDAT", deflateSync(Buffer.alloc(1 << 20)));
  const file = Buffer.concat([signatureAndHeader, data, chunk("IEND", Buffer.alloc(0))]);
  assert.throws(() => decodePng(file), /broken/);
});

test("scaling keeps the middle, averages when reducing and repeats when enlarging", () => {
  const stripes = decodePng(png(8, 2, (x) => [10 * x, 0, 0]));
  assert.deepEqual(reds(cover(stripes, { width: 2, height: 1 })), [25, 45]);
  assert.deepEqual(reds(cover(stripes, { width: 4, height: 4 })).slice(0, 4), [30, 30, 40, 40]);
});

test("any painting comes out dim, calm and in the few colours of its tomb", () => {
  for (const tomb of TOMB_NAMES) {
    const colours = new Set();
    const brightnesses = Object.entries(PAINTINGS).map(([name, colourAt]) => {
      const graded = grade(decodePng(png(96, 64, colourAt)), tomb);
      const tones = lumas(graded);
      const roughness = mean(tones.slice(1).map((tone, at) => Math.abs(tone - tones[at])));
      assert.ok(roughness < 8, `${name} in ${tomb} is rough: ${roughness}`);
      assert.ok(Math.max(...tones) < (tomb === "sky" ? 200 : 125), `${name} in ${tomb} is bright`);
      for (const colour of new Uint32Array(graded.rgba.buffer)) colours.add(colour);
      return mean(tones);
    });
    assert.ok(Math.max(...brightnesses) - Math.min(...brightnesses) < 12, tomb);
    assert.ok(colours.size <= 16, tomb);
  }
});

test("grading keeps a picture's shapes", () => {
  const tones = lumas(
    grade(decodePng(png(64, 2, (x) => Array(3).fill(x < 32 ? 60 : 200))), "catacombs"),
  );
  assert.ok(tones[40] - tones[24] > 15);
});
