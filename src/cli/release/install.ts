import { delimiter, join, resolve } from "node:path";
import { subcommand, UsageError } from "../command.ts";
import { buildPackage, writeLauncher } from "./package.ts";
import { NAME } from "./project.ts";

/** The folder whose `bin` is most often on the PATH already. */
function usualPrefix(): string {
  const [variable, folder] = Deno.build.os === "windows"
    ? ["USERPROFILE", ".deno"]
    : ["HOME", ".local"];
  const home = Deno.env.get(variable);
  if (!home) throw new UsageError(`${variable} is not set: give --prefix DIR.`);
  return join(home, folder);
}

function isOnPath(folder: string): boolean {
  return (Deno.env.get("PATH") ?? "").split(delimiter).some((entry) => resolve(entry) === folder);
}

export const command = subcommand({
  keepsNoData: true,
  flags: { prefix: { value: "DIR", help: "Install in DIR/bin and DIR/lib instead of your home" } },
  async run({ flags }) {
    const prefix = resolve(flags.prefix ?? usualPrefix());
    const [bin, home] = [join(prefix, "bin"), join(prefix, "lib", NAME)];
    await buildPackage(home);
    const path = await writeLauncher(bin, `../lib/${NAME}`);
    console.log(`Installed ${path}. To uninstall, delete it and ${home}.`);
    const first = isOnPath(bin) ? "Run" : `Add ${bin} to your PATH, then run`;
    console.log(`${first} \`${NAME}\` from any folder.`);
  },
});
