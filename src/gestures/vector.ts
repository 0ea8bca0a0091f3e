export type Vector = readonly [x: number, y: number, z: number];

export const ORIGIN: Vector = [0, 0, 0];

export function add(a: Vector, b: Vector): Vector {
  return [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
}

export function subtract(a: Vector, b: Vector): Vector {
  return [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
}

export function scale(a: Vector, factor: number): Vector {
  return [a[0] * factor, a[1] * factor, a[2] * factor];
}

export function dot(a: Vector, b: Vector): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

export function length(a: Vector): number {
  return Math.sqrt(dot(a, a));
}

export function distance(a: Vector, b: Vector): number {
  return length(subtract(a, b));
}

/** The zero vector stays zero. */
export function unit(a: Vector): Vector {
  return scale(a, 1 / (length(a) || 1));
}

export function mix(a: Vector, b: Vector, share: number): Vector {
  return add(a, scale(subtract(b, a), share));
}

/** Turns a vector in the plane of two axes, taking the first axis towards the second. */
export function rotate(a: Vector, [from, to]: readonly [number, number], angleDeg: number): Vector {
  const cos = Math.cos(angleDeg * Math.PI / 180);
  const sin = Math.sin(angleDeg * Math.PI / 180);
  const turned: [number, number, number] = [...a];
  turned[from] = a[from] * cos - a[to] * sin;
  turned[to] = a[from] * sin + a[to] * cos;
  return turned;
}

export const X = 0;
export const Y = 1;
export const Z = 2;

/** The angle of the point (run, rise) from the run's axis. */
export function angleDeg(rise: number, run: number): number {
  return Math.atan2(rise, run) * 180 / Math.PI;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}
