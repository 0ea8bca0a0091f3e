import type { KeyCode } from "./platform.ts";

/** Runs of consecutive scancodes, which are USB keyboard usage ids, by the first of each. */
const RUNS: Readonly<Record<number, readonly KeyCode[]>> = {
  4: [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => `Key${letter}`),
  30: [..."1234567890"].map((digit) => `Digit${digit}`),
  40: ["Enter", "Escape", "Backspace", "Tab", "Space", "Minus", "Equal"],
  47: ["BracketLeft", "BracketRight", "Backslash"],
  51: ["Semicolon", "Quote", "Backquote", "Comma", "Period", "Slash", "CapsLock"],
  58: Array.from({ length: 12 }, (_, index) => `F${index + 1}`),
  70: ["PrintScreen", "ScrollLock", "Pause", "Insert", "Home", "PageUp", "Delete", "End"],
  78: ["PageDown", "ArrowRight", "ArrowLeft", "ArrowDown", "ArrowUp", "NumLock"],
  84: ["Divide", "Multiply", "Subtract", "Add", "Enter", ..."1234567890", "Decimal"]
    .map((name) => `Numpad${name}`),
  100: ["IntlBackslash", "ContextMenu"],
  224: ["ControlLeft", "ShiftLeft", "AltLeft", "MetaLeft"],
  228: ["ControlRight", "ShiftRight", "AltRight", "MetaRight"],
};

const CODES = new Map(
  Object.entries(RUNS).flatMap(([first, codes]) =>
    codes.map((code, index) => [Number(first) + index, code] as const)
  ),
);
const SCANCODES = new Map([...CODES].map(([scancode, code]) => [code, scancode]));

/** A key outside the table still gets a name of its own, so that it can be bound. */
export function keyCodeOf(scancode: number): KeyCode {
  return CODES.get(scancode) ?? `Scancode${scancode}`;
}

/** 0, SDL's unknown key, for a name that `keyCodeOf` never gives. */
export function scancodeOf(code: KeyCode): number {
  return SCANCODES.get(code) ?? Number(/^Scancode(\d{1,3})$/.exec(code)?.[1] ?? 0);
}

/** A label that needs no layout: "A" for "KeyA", "Left" for "ArrowLeft". */
export function plainKeyLabel(code: KeyCode): string {
  return code.replace(/^(Key|Digit|Arrow)/, "").replace(/([a-z])([A-Z\d])/g, "$1 $2");
}
