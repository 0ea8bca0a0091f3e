import assert from "node:assert/strict";
import { test } from "node:test";
import { raider } from "../support/raider.ts";
import { scratchFolder } from "../support/scratch_folder.ts";

async function doctor(dataDir: string, audioDriver: string) {
  const args = ["doctor", "--json", "--data-dir", dataDir];
  const { code, stdout } = await raider(args, { SDL_AUDIODRIVER: audioDriver });
  const lines = stdout.trim().split("\n").map((line) => JSON.parse(line));
  return { code, findings: Object.fromEntries(lines.map((line) => [line.name, line])) };
}

test("doctor passes a machine that can play, and leaves a damaged file where it is", async () => {
  using folder = scratchFolder();
  await Deno.writeTextFile(folder.file("scores.json"), "");
  const { code, findings } = await doctor(folder.path, "dummy");
  assert.deepEqual([code, findings.SDL2.status, findings.Audio.status], [0, "ok", "ok"]);
  assert.match(findings["Data folder"].detail, /scores\.json is empty/);
  assert.deepEqual(folder.list(), ["scores.json"]);
});

test("doctor gives a remedy for no sound and fails an unusable data folder", async () => {
  using folder = scratchFolder();
  await Deno.writeTextFile(folder.file("file"), "");
  const { code, findings } = await doctor(folder.file("file"), "absent");
  assert.deepEqual([code, findings.Audio.status], [1, "warning"]);
  assert.match(findings.Audio.remedy, /speakers/);
  assert.match(findings["Data folder"].remedy, /--data-dir/);
});
