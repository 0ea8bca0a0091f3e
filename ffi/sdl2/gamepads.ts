import { fromCString, type Sdl, SdlError, setHint, startSubsystem } from "./library.ts";

const FULL_RUMBLE = 0xffff;

/** The open game controllers, by SDL's instance id. */
export class SdlGamepads {
  readonly #sdl: Sdl;
  readonly #open = new Map<number, Deno.PointerObject>();

  constructor(sdl: Sdl) {
    this.#sdl = sdl;
    // Otherwise Nintendo pads report their face buttons by letter and not by place.
    setHint(sdl, "SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0");
    try {
      startSubsystem(sdl, "gamepads");
    } catch (error) {
      // A system without gamepad support is one where none is ever plugged in.
      if (!(error instanceof SdlError)) throw error;
    }
  }

  /** Null if the pad has already gone, or is already open. */
  open(deviceIndex: number): { pad: number; name: string } | null {
    const pad = this.#sdl.SDL_JoystickGetDeviceInstanceID(deviceIndex);
    const controller = this.#open.has(pad) ? null : this.#sdl.SDL_GameControllerOpen(deviceIndex);
    if (!controller) return null;
    this.#open.set(pad, controller);
    return { pad, name: fromCString(this.#sdl.SDL_GameControllerName(controller)) };
  }

  /** False if the pad was not open. */
  close(pad: number): boolean {
    const controller = this.#open.get(pad);
    if (controller) this.#sdl.SDL_GameControllerClose(controller);
    return this.#open.delete(pad);
  }

  closeAll(): void {
    for (const pad of this.#open.keys()) this.close(pad);
  }

  rumble(pad: number, strength: number, milliseconds: number): void {
    const controller = this.#open.get(pad);
    if (!controller) return;
    const level = Math.round(Math.min(1, Math.max(0, strength)) * FULL_RUMBLE);
    this.#sdl.SDL_GameControllerRumble(controller, level, level, Math.max(0, milliseconds));
  }
}
