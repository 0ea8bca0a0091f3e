import { Bitmap } from "../kit/bitmap.ts";
import { faded } from "../kit/collage.ts";
import { fill, oval } from "../kit/shapes.ts";
import type { Sheet } from "../kit/sheet.ts";

function white(width: number, height: number): Bitmap {
  return new Bitmap(width, height).rect(0, 0, width, height, "white");
}

/** One at the middle, easing to nothing at a distance of one. */
function falloff(distance: number): number {
  return Math.max(0, 1 - distance ** 2) ** 2;
}

const glow = faded(white(128, 128), (x, y) => falloff(Math.hypot(x - 63.5, y - 63.5) / 64) ** 1.4);

const shaft = faded(white(48, 160), (x, y) => {
  const drop = y / 160;
  const across = (x - 9 - drop * 22) / (8 + drop * 8);
  return falloff(across) * falloff(drop) * Math.min(1, y / 8) *
    (0.85 + Math.sin(across * 9) * 0.15);
});

const shadow = faded(fill(new Bitmap(16, 4), oval(8, 2, 8, 2), "ink"), () => 0.5);

export const sheets: Sheet[] = Object.entries({ glow, shaft, shadow })
  .map(([name, picture]) => ({ name: `light/${name}`, anchor: "centre", frames: [picture] }));
