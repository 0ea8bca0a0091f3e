import { join } from "node:path";
import { oneOf, subcommand } from "../command.ts";
import { bundleGame } from "./bundle.ts";
import { NAME, ROOT, RUNTIME_FLAGS, runTool, workFolder } from "./project.ts";
import { addWindowsSdl } from "./windows_sdl.ts";

const TARGETS = [
  "x86_64-pc-windows-msvc",
  "x86_64-apple-darwin",
  "aarch64-apple-darwin",
  "x86_64-unknown-linux-gnu",
  "aarch64-unknown-linux-gnu",
];

export const command = subcommand({
  keepsNoData: true,
  flags: { target: { value: "TARGET", help: `For another system: ${TARGETS.join(", ")}` } },
  async run({ flags }) {
    const target = oneOf("target", flags.target, TARGETS) ?? Deno.build.target;
    const isWindows = target.includes("windows");
    const output = join(ROOT, "dist", target, isWindows ? `${NAME}.exe` : NAME);
    using game = workFolder();
    if (isWindows) await addWindowsSdl(game.path);
    await bundleGame(game.path);
    await Deno.mkdir(join(output, ".."), { recursive: true });
    const options = ["--no-check", "--include", ".", "--target", target, "--output", output];
    const compile = [Deno.execPath(), "compile", ...RUNTIME_FLAGS, ...options, "main.js"];
    console.log((await runTool(compile, game.path)).trim());
    console.log(`Wrote ${output}`);
  },
});
