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
  try {
    return loadSdl();
  } catch (error) {
    if (!(error instanceof SdlError)) throw error;
    throw new PlatformError(`SDL2 could not be loaded (${error.message})`, remedyFor("sdl2"));
  }
}

/** @throws {PlatformError} */
export async function requireAdapter(): Promise<GPUAdapter> {
  const adapter = await navigator.gpu.requestAdapter({ powerPreference: "high-performance" });
  if (!adapter) throw new PlatformError("No GPU adapter was found", remedyFor("gpu"));
  return adapter;
}
