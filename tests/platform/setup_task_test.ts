import assert from "node:assert/strict";
import { test } from "node:test";
import { thisSystem } from "../../src/platform/remedies.ts";
import { runToEnd } from "../support/child_process.ts";
import { scratchFolder } from "../support/scratch_folder.ts";

test("in CI, set-up runs the package manager unasked and names what is still missing", async () => {
  using folder = scratchFolder();
  const { install, packages } = thisSystem().manager;
  // The path holds only these stand-ins, so every test tool is missing and nothing is installed.
  for (const name of ["sudo", install.split(" ")[0]]) {
    Deno.writeTextFileSync(folder.file(name), '#!/bin/sh\necho "$@"\n', { mode: 0o755 });
  }
  const { code, stdout, stderr } = await runToEnd([Deno.execPath(), "task", "setup", "test"], {
    env: { PATH: folder.path, CI: "true" },
  });
  assert.equal(code, 1);
  assert.ok(stdout.includes(`${packages.Xvfb} xdotool openbox ${packages["g++"]} tiled`), stdout);
  assert.match(stderr, /The tests need xdotool\. Run `sudo /);
});
