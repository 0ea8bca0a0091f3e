import { loadSdl, type Sdl, SdlError } from "../../ffi/sdl2/library.ts";
import { remedyFor } from "./remedies.ts";

/** The machine lacks something. The message is one line: the cause, then the remedy. */
export class PlatformError extends Error {
  override readonly name = "PlatformError";

  constructor(readonly problem: string, readonly remedy: string) {
    super(`${problem}. ${remedy}`);
  }
}

/** @throws {PlatformError} */
export function requireSdl(): Sdl {
  ruleOutWayland();
  try {
    return loadSdl();
  } catch (error) {
    if (!(error instanceof SdlError)) throw error;
    throw new PlatformError(`SDL2 could not be loaded (${error.message})`, remedyFor("sdl2"));
  }
}

/** @throws {PlatformError} */
export async function requireAdapter(): Promise<GPUAdapter> {
  ruleOutWayland();
  const adapter = await navigator.gpu.requestAdapter({ powerPreference: "high-performance" });
  if (!adapter) throw new PlatformError("No GPU adapter was found", remedyFor("gpu"));
  return adapter;
}

/**
 * Mesa and SDL2 each look for a Wayland compositor in XDG_RUNTIME_DIR. Without that folder
 * there is no compositor either, but libwayland prints an error unless it is given a whole path.
 */
function ruleOutWayland(): void {
  const isAbsolute = (variable: string) => Deno.env.get(variable)?.startsWith("/");
  if (Deno.build.os !== "linux" || isAbsolute("XDG_RUNTIME_DIR")) return;
  if (!isAbsolute("WAYLAND_DISPLAY")) Deno.env.set("WAYLAND_DISPLAY", "/nonexistent");
}
