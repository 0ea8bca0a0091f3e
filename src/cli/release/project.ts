import { fileURLToPath } from "node:url";
import config from "../../../deno.json" with { type: "json" };

export const ROOT = fileURLToPath(new URL("../../../", import.meta.url));
export const NAME = "boole-raider";

/** A release runs with the rights of `deno task raider`, and looks for no code outside itself. */
export const RUNTIME_FLAGS: readonly string[] = [
  ...config.tasks.raider.command.split(" ").filter((word) => word.startsWith("--")),
  ...config.unstable.map((feature) => `--unstable-${feature}`),
  "--no-config",
  "--no-lock",
  "--no-remote",
  "--no-npm",
];

/** Runs a build tool, showing what it printed only if it fails. */
export async function runTool([program, ...args]: readonly string[], cwd: string): Promise<string> {
  const { success, stdout, stderr } = await new Deno.Command(program, {
    args,
    cwd,
    env: { NO_COLOR: "1" },
  }).output();
  const output = [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes)).join("");
  if (!success) throw new Error(`\`${program} ${args[0]}\` failed:\n${output.trim()}`);
  return output;
}

/** An empty folder that `using` removes. */
export function workFolder(): { path: string } & Disposable {
  const path = Deno.realPathSync(Deno.makeTempDirSync({ prefix: `${NAME}-` }));
  return { path, [Symbol.dispose]: () => Deno.removeSync(path, { recursive: true }) };
}
