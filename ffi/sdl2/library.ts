import { fileURLToPath } from "node:url";
import { SYMBOLS } from "./symbols.ts";

export type Sdl = Deno.DynamicLibrary<typeof SYMBOLS>["symbols"];

export class SdlError extends Error {
  override readonly name = "SdlError";
}

/** Names the one library file to use, in place of the search. */
export const LIBRARY_VARIABLE = "BOOLE_RAIDER_SDL2";

const SUBSYSTEMS = { audio: 0x10, video: 0x20, gamepads: 0x2000 } as const;

/** Where set-up puts the library on Windows. */
export function fetchedLibraryPath(): string {
  return fileURLToPath(new URL("../../dist/sdl2/SDL2.dll", import.meta.url));
}

/** What to try, in order. A bare name goes through the system's own search. */
export function libraryCandidates(os: typeof Deno.build.os, chosen?: string): string[] {
  if (chosen) return [chosen];
  if (os === "windows") return [fetchedLibraryPath(), "SDL2.dll"];
  if (os !== "darwin") return ["libSDL2-2.0.so.0"];
  return [
    "/opt/homebrew/lib/libSDL2-2.0.0.dylib",
    "/usr/local/lib/libSDL2-2.0.0.dylib",
    "/opt/local/lib/libSDL2-2.0.0.dylib",
    "/Library/Frameworks/SDL2.framework/SDL2",
    "libSDL2-2.0.0.dylib",
  ];
}

/** @throws {SdlError} with the loader's reason for the first candidate. */
export function loadSdl(): Sdl {
  const reasons = [];
  for (const path of libraryCandidates(Deno.build.os, Deno.env.get(LIBRARY_VARIABLE))) {
    try {
      return Deno.dlopen(path, SYMBOLS).symbols;
    } catch (error) {
      reasons.push(error instanceof Error ? error.message : String(error));
    }
  }
  throw new SdlError(reasons[0].replace(/\s+/g, " ").trim());
}

export function startSubsystem(sdl: Sdl, name: keyof typeof SUBSYSTEMS): void {
  if (sdl.SDL_InitSubSystem(SUBSYSTEMS[name]) !== 0) throw lastError(sdl);
}

/** The player's environment variable of the same name wins. */
export function setHint(sdl: Sdl, name: string, value: string): void {
  sdl.SDL_SetHint(toCString(name), toCString(value));
}

export function lastError(sdl: Sdl): SdlError {
  return new SdlError(fromCString(sdl.SDL_GetError()));
}

export function toCString(text: string): Uint8Array<ArrayBuffer> {
  return new TextEncoder().encode(`${text}\0`);
}

export function fromCString(pointer: Deno.PointerValue): string {
  return pointer ? Deno.UnsafePointerView.getCString(pointer) : "";
}
