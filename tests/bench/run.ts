/** Runs each benchmark alone, in turn. An argument keeps only those whose names hold it. */
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";

const [wanted = "", ...benchArguments] = Deno.args;
const folder = new URL(".", import.meta.url);
const all = readdirSync(folder).filter((name) => name.endsWith("_bench.ts")).sort();
const chosen = all.filter((name) => name.includes(wanted));

if (chosen.length === 0) {
  console.error(`No benchmark's name holds "${wanted}". Choose from: ${all.join(", ")}.`);
  Deno.exit(2);
}
for (const name of chosen) {
  console.log(`\n# ${name}`);
  // Benchmarks start peers and read the system's memory figures, which takes every permission.
  const args = ["run", "--allow-all", fileURLToPath(new URL(name, folder)), ...benchArguments];
  const { success } = await new Deno.Command(Deno.execPath(), { args }).spawn().status;
  if (!success) Deno.exitCode = 1;
}
