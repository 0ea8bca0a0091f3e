import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT, runTool } from "../../src/cli/release/project.ts";
import { runToEnd } from "../support/child_process.ts";

const PARTS =
  "deno.json deno.lock main.ts src ffi shaders assets docs LICENSE THIRD_PARTY_NOTICES.md";

/** Commits the working files to a new repository under `folder`, and clones it by URL. */
export async function freshClone(folder: string) {
  const [origin, path] = [join(folder, "origin"), join(folder, "clone")];
  for (const part of [...PARTS.split(" "), ".gitignore"]) {
    cpSync(join(ROOT, part), join(origin, part), { recursive: true });
  }
  const identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"];
  for (const words of [["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Test"]]) {
    await runTool(["git", ...identity, ...words], origin);
  }
  await runTool(["git", "clone", pathToFileURL(origin).href, path], folder);
  await Deno.remove(origin, { recursive: true });
  return {
    path,
    async task(words: string[], env = {}): Promise<string> {
      const ran = await runToEnd([Deno.execPath(), "task", ...words], { cwd: path, env });
      assert.equal(ran.code, 0, ran.stderr);
      return ran.stdout;
    },
    remove: () => Deno.remove(path, { recursive: true }),
  };
}
