import assert from "node:assert/strict";
import { test } from "node:test";
import { denoRun, runToEnd } from "../support/child_process.ts";
import { scratchFolder } from "../support/scratch_folder.ts";

for (const [fault, cause] of [["full", /disk is full/], ["read-only", /folder is read-only/]]) {
  test(`a ${fault} disk is named once, and nothing is lost when it recovers`, async () => {
    using folder = scratchFolder();
    const script = denoRun(new URL("small_disk.ts", import.meta.url), folder.path, fault);
    const run = await runToEnd(["unshare", "--map-root-user", "--mount", ...script]);
    assert.equal(run.code, 0, `This test needs user namespaces: ${run.stderr}`);
    const { notices, ...lists } = JSON.parse(run.stdout);
    assert.deepEqual(lists, { saved: false, meanwhile: ["before"], after: ["before", "during"] });
    assert.match(notices[0], cause);
    assert.deepEqual(notices.slice(1), ["list.json is being saved again."]);
  });
}
