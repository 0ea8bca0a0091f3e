import { SdlError } from "./library.ts";

/** `sizeof(SDL_SysWMinfo)`: a version, the subsystem, then a union of handles. */
export const WM_INFO_BYTES = 72;
const SUBSYSTEM_OFFSET = 4;

export interface NativeHandles {
  readonly system: "win32" | "x11" | "cocoa" | "wayland";
  readonly window: bigint;
  readonly display: bigint;
}

interface Layout {
  readonly system: NativeHandles["system"];
  readonly windowOffset: number;
  /** Null where SDL has no such handle: Deno wants a Metal view in its place. */
  readonly displayOffset: number | null;
}

/** By `SDL_SYSWM_TYPE`, for 64-bit systems. */
const LAYOUTS: Readonly<Record<number, Layout>> = {
  1: { system: "win32", windowOffset: 8, displayOffset: 24 },
  2: { system: "x11", windowOffset: 16, displayOffset: 8 },
  4: { system: "cocoa", windowOffset: 8, displayOffset: null },
  6: { system: "wayland", windowOffset: 16, displayOffset: 8 },
};

/** Picks from an `SDL_SysWMinfo` the addresses that a WebGPU surface needs. */
export function nativeHandles(info: DataView, createMetalView: () => bigint): NativeHandles {
  const subsystem = info.getInt32(SUBSYSTEM_OFFSET, true);
  const layout = LAYOUTS[subsystem];
  if (!layout) throw new SdlError(`WebGPU cannot draw on SDL's window system ${subsystem}`);
  const { system, windowOffset, displayOffset } = layout;
  return {
    system,
    window: info.getBigUint64(windowOffset, true),
    display: displayOffset === null ? createMetalView() : info.getBigUint64(displayOffset, true),
  };
}
