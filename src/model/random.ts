/** A seeded stream of numbers. Plain data, so it saves and hashes with the state it belongs to. */
export interface Random {
  state: number;
}

export const MAX_SEED = 0xffffffff;

/** Streams with different `purpose`s are unrelated, though they share a seed. */
export function createRandom(seed: number, purpose: string): Random {
  let state = scramble(seed);
  for (let i = 0; i < purpose.length; i++) state = scramble(state + purpose.charCodeAt(i));
  return { state };
}

/** From 0 up to, but not including, 1. */
export function fraction(random: Random): number {
  random.state = (random.state + 0x9e3779b9) >>> 0;
  return scramble(random.state) / 0x100000000;
}

/** A whole number from `low` to `high`, both included. */
export function between(random: Random, low: number, high: number): number {
  return low + Math.floor(fraction(random) * (high - low + 1));
}

export function chance(random: Random, probability: number): boolean {
  return fraction(random) < probability;
}

export function pick<T>(random: Random, items: readonly T[]): T {
  return items[between(random, 0, items.length - 1)];
}

export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const result = [...items];
  for (let i = result.length - 1; i > 0; i--) {
    const j = between(random, 0, i);
    [result[i], result[j]] = [result[j], result[i]];
  }
  return result;
}

/** Spreads every bit of a 32-bit number over all the others. */
export function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return (bits ^ (bits >>> 15)) >>> 0;
}
