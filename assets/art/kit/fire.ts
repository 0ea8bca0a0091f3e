import type { ColourName } from "../../../src/model/palette.ts";
import { Bitmap } from "./bitmap.ts";

/** From the rim of a flame to its heart. */
export type Heat = readonly ColourName[];

export const FIRE: Heat = ["carnelian", "ember", "gold", "sun", "white"];
export const SOUL_FIRE: Heat = ["teal", "turquoise", "turquoise", "mint", "white"];

/** A flame at `phase`, from 0 to 1, of a flicker that loops. */
export function flame([width, height]: readonly [number, number], phase: number, heat = FIRE) {
  const turn = phase * Math.PI * 2;
  const picture = new Bitmap(width, height).paint((x, y) => {
    const rise = 1 - (y + 0.5) / height;
    const across = (x + 0.5) / width * 2 - 1 - Math.sin(rise * 6 - turn) * rise * 0.36;
    const reach = 0.8 + Math.sin(turn * 2 + across * 7) * 0.14;
    const girth = Math.min(0.5 + rise * 2.6, 1.3 * (1 - rise / reach) ** 0.8);
    const warmth = (girth - Math.abs(across)) * (1.1 - rise * 0.5);
    return warmth > 0 ? heat[Math.min(heat.length - 1, Math.floor(warmth * heat.length))] : null;
  });
  return picture.set(width / 2 + Math.sin(turn) * width / 4, (1 - phase) * height * 0.3, heat[2]);
}
