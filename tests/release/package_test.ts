// The launchers that these tests run are /bin/sh scripts.
import assert from "node:assert/strict";
import { globSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { runTool } from "../../src/cli/release/project.ts";
import { runToEnd } from "../support/child_process.ts";
import { unshare } from "../support/namespaces.ts";
import { scratchFolder } from "../support/scratch_folder.ts";
import { startVirtualDisplay } from "../support/virtual_display.ts";
import { freshClone } from "./checkout.ts";
import { smoke } from "./smoke.ts";

/** Every bundled package and font is in the notices and has its licence text, and no other is. */
function checkLicences(home: string): void {
  const notices = Deno.readTextFileSync(join(home, "licences", "THIRD_PARTY_NOTICES.md"));
  const named = [...notices.matchAll(/\| `([^`]+)` +\|/g)].map(([, name]) => name);
  const texts = globSync("{[a-z]*,@*/*}/{LICENSE,license}", { cwd: join(home, "licences") });
  assert.deepEqual(texts.map((path) => path.replace(/\/\w+$/, "")).sort(), named.sort());
}

test("the unpacked archive works with no checkout, Deno, cache or network", async () => {
  using folder = scratchFolder();
  const clone = await freshClone(folder.path);
  await clone.task(["package"]);
  const [archive] = globSync("dist/*.tar.gz", { cwd: clone.path });
  await runTool(["tar", "-xf", join(clone.path, archive)], folder.path);
  await clone.remove();
  const home = folder.file("Jeux vidéo d'été");
  await Deno.rename(folder.file("boole-raider"), home);
  checkLicences(home);
  assert.deepEqual(
    globSync("*", { cwd: join(home, "game/assets/levels") }).sort(),
    globSync("*", { cwd: join(import.meta.dirname, "../../assets/levels") }).sort(),
  );

  // Where the network cannot be taken away, this proxy still sees every download.
  let downloads = 0;
  const address = { hostname: "127.0.0.1", port: 0, onListen() {} };
  await using proxy = Deno.serve(address, () => new Response(`${++downloads}`, { status: 502 }));
  const env = {
    HOME: folder.file("empty home"),
    PATH: folder.file("no programs"),
    ALL_PROXY: `http://127.0.0.1:${proxy.addr.port}`,
    NO_PROXY: "127.0.0.1",
  };
  const [program, ...flags] = await unshare("--net");
  const offline = program
    ? [(await runTool(["sh", "-c", `command -v ${program}`], ".")).trim(), ...flags]
    : [];
  const launcher = join(home, "boole-raider");
  await smoke(launcher, { offline, env, clearEnv: true });

  await using display = await startVirtualDisplay();
  const windowed = await runToEnd([launcher, "play", "--frames", "3"], {
    env: { ...env, DISPLAY: display.env.DISPLAY },
    clearEnv: true,
  });
  assert.deepEqual([windowed.code, windowed.stderr, downloads], [0, "", 0]);
});

test("after a clone, one task installs a command that works from any folder", async () => {
  using folder = scratchFolder();
  const clone = await freshClone(folder.path);
  const bin = folder.file("my apps", "bin");
  const said = await clone.task(["install", "--prefix", folder.file("my apps")]);
  assert.ok(said.includes(`Add ${bin} to your PATH`), said);
  await clone.remove();

  await Deno.symlink(join(bin, "boole-raider"), folder.file("link"));
  const line = "play --headless --screen chambers --frames 2 --screenshot a.png --data-dir data";
  const { code, stderr } = await runToEnd(["sh", "-c", `boole-raider ${line} && ./link --help`], {
    cwd: folder.path,
    env: { PATH: `${bin}:/usr/bin:/bin`, INIT_CWD: bin },
  });
  assert.deepEqual([code, stderr, folder.list().includes("a.png")], [0, "", true]);
});
