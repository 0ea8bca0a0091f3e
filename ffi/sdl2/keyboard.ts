import { fromCString, type Sdl } from "./library.ts";

export function setTextInput(sdl: Sdl, enabled: boolean): void {
  if (enabled) sdl.SDL_StartTextInput();
  else sdl.SDL_StopTextInput();
}

/** The key's name in the current layout; empty if it has none. */
export function keyName(sdl: Sdl, scancode: number): string {
  return fromCString(sdl.SDL_GetKeyName(sdl.SDL_GetKeyFromScancode(scancode)));
}
