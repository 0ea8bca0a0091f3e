import { scramble } from "./random.ts";

/** Sixteen hex digits that change with any value in plain-data `state`, but not with key order. */
export function hashOf(state: unknown): string {
  const text = JSON.stringify(state, withSortedKeys);
  let low = 0x811c9dc5;
  let high = 0x2545f491;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    low = Math.imul(low ^ code, 0x01000193);
    high = scramble(high + code);
  }
  return [high, low >>> 0].map((half) => half.toString(16).padStart(8, "0")).join("");
}

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => a < b ? -1 : 1));
}
