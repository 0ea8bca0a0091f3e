import assert from "node:assert/strict";
import { test } from "node:test";
import { denoRun, runToEnd } from "../support/child_process.ts";
import { unshare } from "../support/namespaces.ts";
import { nativeLibrary } from "../support/native_library.ts";
import { scratchFolder } from "../support/scratch_folder.ts";

const STAND_IN = new URL("faulty_disk/faulty_disk.c", import.meta.url);

for (const [fault, cause] of [["full", /disk is full/], ["read-only", /folder is read-only/]]) {
  test(`a ${fault} disk is named once, and nothing is lost when it recovers`, async () => {
    const namespace = await unshare("--mount");
    // The stand-in works everywhere. A real disk is tried too wherever the system allows one.
    for (const isReal of new Set([false, namespace.length > 0])) {
      using folder = scratchFolder();
      const script = denoRun(new URL("small_disk.ts", import.meta.url), folder.path, fault);
      const preload = [`LD_PRELOAD=${nativeLibrary(STAND_IN, [])}`, `FAULTY_DISK=${folder.path}`];
      const run = await runToEnd([...isReal ? namespace : ["env", ...preload], ...script]);
      assert.equal(run.code, 0, run.stderr);
      const { notices, ...lists } = JSON.parse(run.stdout);
      assert.deepEqual(lists, { saved: false, meanwhile: ["before"], after: ["before", "during"] });
      assert.match(notices[0], cause);
      assert.deepEqual(notices.slice(1), ["list.json is being saved again."]);
    }
  });
}
