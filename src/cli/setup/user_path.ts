import { resolve } from "node:path";

/** A path as the user meant it: `deno task` moves to the project's root and notes where it was. */
export function userPath(path: string): string {
  return resolve(Deno.env.get("INIT_CWD") ?? ".", path);
}
