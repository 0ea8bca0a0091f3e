import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { jump } from "../../src/gestures/puppet.ts";
import {
  type Clip,
  decodeClip,
  MAX_CLIP_BYTES,
  MAX_CLIP_FRAMES,
  readClip,
  writeClip,
} from "../../src/sensor/clip.ts";
import { act, gesturesIn } from "../support/gestures.ts";
import { scratchFolder } from "../support/scratch_folder.ts";

const CLIP: Clip = {
  source: "puppet",
  subject: "",
  label: "jump",
  fps: 30,
  flags: [],
  frames: act([jump()]),
};
const [FRAME] = CLIP.frames;

function bytes(value: unknown) {
  return new TextEncoder().encode(typeof value === "string" ? value : JSON.stringify(value));
}

test("a clip survives being written and read, gzipped or plain", async () => {
  using folder = scratchFolder();
  for (const [name, firstByte] of [["a.json", 0x7b], ["a.json.gz", 0x1f]] as const) {
    const path = folder.file(name);
    await writeClip(path, CLIP);
    const clip = await readClip(path);
    assert.equal((await Deno.readFile(path))[0], firstByte);
    assert.deepEqual({ ...clip, frames: [] }, { ...CLIP, frames: [] });
    assert.deepEqual(clip.frames[0].floor, [0, 1, 0, 1]);
    assert.deepEqual(gesturesIn([...clip.frames]), ["jump"]);
  }
});

test("a joint with no finite position is written as lost", async () => {
  using folder = scratchFolder();
  const path = folder.file("a.json");
  const joints = FRAME.joints.with(3, [NaN, -Infinity, 2, 1]);
  await writeClip(path, { ...CLIP, frames: [{ t: 0, joints }] });
  assert.deepEqual((await readClip(path)).frames[0].joints[3], [0, 0, 0, 0]);
});

test("a clip that could not be read back is not written over a good one", async () => {
  using folder = scratchFolder();
  const path = folder.file("a.json");
  await writeClip(path, CLIP);
  await assert.rejects(writeClip(path, { ...CLIP, frames: [] }), /frames is wrong/);
  assert.equal((await readClip(path)).frames.length, CLIP.frames.length);
});

test("a path that leads nowhere is named, with the cause", async () => {
  using folder = scratchFolder();
  await assert.rejects(readClip(folder.file("gone.gz")), /gone\.gz: there is no such file/);
  await assert.rejects(readClip(folder.path), /it is not a file/);
  await assert.rejects(writeClip(folder.file("gone", "a.gz"), CLIP), /no such folder/);
});

const REFUSED: Record<string, [() => Uint8Array, RegExp]> = {
  "an empty file": [() => bytes(""), /not JSON/],
  "other JSON": [() => bytes([1]), /top level is wrong/],
  "truncated gzip": [() => gzipSync(bytes(CLIP)).subarray(0, 200), /gzip data is damaged/],
  "a small file that unpacks past the limit": [
    () => gzipSync(new Uint8Array(MAX_CLIP_BYTES + 1)),
    /unpacks to more than the limit of 32 MiB/,
  ],
  "a file past the limit": [() => new Uint8Array(MAX_CLIP_BYTES + 1), /limit of 32 MiB/],
  "deep nesting": [() => bytes("[".repeat(100_000)), /more than 16 levels/],
  "too many frames": [() => bytes({ frames: Array(MAX_CLIP_FRAMES + 1).fill(0) }), /18000/],
  "a missing joint": [
    () => bytes({ frames: [FRAME, { t: 1, joints: FRAME.joints.slice(1) }] }),
    /frames\.1\.joints is wrong/,
  ],
  "an unknown tracking state": [
    () => bytes({ frames: [{ t: 0, joints: FRAME.joints.with(4, [0, 0, 2, 7]) }] }),
    /frames\.0\.joints\.4\.3 is wrong/,
  ],
  "time running backwards": [
    () => bytes({ frames: [{ ...FRAME, t: 9 }, FRAME] }),
    /backwards at frames\.1/,
  ],
};

for (const [name, [content, cause]] of Object.entries(REFUSED)) {
  test(`${name} is refused with its cause and a remedy`, () => {
    assert.throws(
      () => decodeClip(content(), "bad.gz"),
      new RegExp(`bad\\.gz is not a usable clip: .*${cause.source}.*Record a clip`),
    );
  });
}

test("brackets inside text do not count as nesting", () => {
  const label = `"${"[".repeat(40)}`;
  assert.equal(decodeClip(bytes({ label, frames: [FRAME] }), "a").label, label);
});
