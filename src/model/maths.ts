export interface Point {
  x: number;
  y: number;
}

/** `x` is the middle and `y` the bottom, so a box stands on its position. */
export interface Box extends Point {
  width: number;
  height: number;
}

export type Side = -1 | 1;

export function clamp(value: number, low: number, high: number): number {
  return value < low ? low : value > high ? high : value;
}

/** Moves `value` toward `target` by at most `step`. */
export function approach(value: number, target: number, step: number): number {
  return value < target ? Math.min(value + step, target) : Math.max(value - step, target);
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** The point that lies `share` of the way from one to another. */
export function partWay(from: Point, to: Point, share: number): Point {
  return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
}

/** From 0 up to `length`, going round at both ends. */
export function wrap(value: number, length: number): number {
  return (value % length + length) % length;
}

/** The item after `current`, going round. */
export function following<T>(items: readonly T[], current: T): T {
  return items[(items.indexOf(current) + 1) % items.length];
}

export function sideOf(offset: number): Side {
  return offset < 0 ? -1 : 1;
}

export function opposite(side: Side): Side {
  return side === 1 ? -1 : 1;
}

/** A sine of whole turns from arithmetic alone, as `Math.sin` differs between machines. */
export function wave(turns: number): number {
  const phase = 2 * (turns - Math.floor(turns + 0.5));
  const parabola = 4 * phase * (1 - Math.abs(phase));
  return parabola * (0.775 + 0.225 * Math.abs(parabola));
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

export function middleOf(box: Box): Point {
  return { x: box.x, y: box.y - box.height / 2 };
}

export function overlaps(a: Box, b: Box): boolean {
  return Math.abs(a.x - b.x) * 2 < a.width + b.width && a.y > b.y - b.height &&
    b.y > a.y - a.height;
}

/** Removes items in place, keeping the order of the rest. */
export function removeWhere<T>(items: T[], unwanted: (item: T) => boolean): void {
  let kept = 0;
  for (const item of items) if (!unwanted(item)) items[kept++] = item;
  if (kept < items.length) items.length = kept;
}
