import { columns, UsageError } from "./command.ts";
import { SUBCOMMANDS } from "./subcommands.ts";

const EXIT_FAILURE = 1;
const EXIT_WRONG_USE = 2;

/** Runs the subcommand that `args` name and returns the exit status. */
export async function dispatch([name, ...args]: readonly string[]): Promise<number> {
  if (name === undefined) return wrongUse("Name a command, such as play.", "--help");
  if (name === "help" || isHelp(name)) {
    console.log(overview());
    return 0;
  }
  if (!Object.hasOwn(SUBCOMMANDS, name)) return wrongUse(`Unknown command "${name}".`, "--help");
  try {
    const { summary, load } = SUBCOMMANDS[name];
    const { command } = await load();
    if (!args.some(isHelp)) return await command.run(args);
    console.log(command.help(name, summary));
    return 0;
  } catch (error) {
    if (error instanceof UsageError) return wrongUse(error.message, `${name} --help`);
    console.error(`error: ${error instanceof Error ? error.message : error}`);
    return EXIT_FAILURE;
  }
}

function isHelp(arg: string): boolean {
  return arg === "--help" || arg === "-h";
}

function wrongUse(cause: string, helpArgs: string): number {
  console.error(`error: ${cause} See \`deno task raider ${helpArgs}\`.`);
  return EXIT_WRONG_USE;
}

function overview(): string {
  const rows = Object.entries(SUBCOMMANDS).map(([name, { summary }]) => [name, summary] as const);
  return [
    "Boole Raider, an Egyptian roguelike platformer played with the whole body.",
    "Usage: deno task raider COMMAND [flags]",
    columns(rows),
    "Every command takes --help and --data-dir DIR.",
  ].join("\n\n");
}
