import { denoRun, runToEnd } from "./child_process.ts";

export const MAIN = new URL("../../main.ts", import.meta.url);

/** Runs the game's command line to its end. */
export function raider(args: string[], env: Record<string, string> = {}) {
  return runToEnd(denoRun(MAIN, ...args), { env });
}
