import { resolve, win32 } from "node:path";

export const LIBRARY_VARIABLE = "BOOLE_RAIDER_KINECT_LIB";

/**
 * Where the SDK library should be, or null on a system that has none. The path is absolute, so
 * that Windows never searches the working folder for a library of that name.
 */
export function kinectLibraryPath(
  os: typeof Deno.build.os = Deno.build.os,
  env: Pick<Deno.Env, "get"> = Deno.env,
): string | null {
  const named = env.get(LIBRARY_VARIABLE);
  if (named) return resolve(named);
  if (os !== "windows") return null;
  return win32.join(env.get("SystemRoot") ?? "C:\\Windows", "System32", "Kinect20.dll");
}
