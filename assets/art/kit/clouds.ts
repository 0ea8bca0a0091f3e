import { Bitmap } from "./bitmap.ts";
import { chance } from "./noise.ts";
import type { Tones } from "./shading.ts";
import { covers, fill, oval } from "./shapes.ts";

/** A heap of billows on a flat base, each lit along its top left. */
export function cloud([width, height]: readonly [number, number], tones: Tones, seed = 0): Bitmap {
  const picture = new Bitmap(width, height);
  const count = Math.round(width / height * 2.5) + 2;
  [1, 0.62, 0.3].forEach((rise, row) => {
    for (let index = 0; index < count; index++) {
      const share = (index + 0.2 + chance(index, seed + row) * 0.6) / count;
      const swell = Math.sin(share * Math.PI) * (0.65 + 0.35 * chance(index, seed + row + 9));
      const radius = height * (0.1 + swell * 0.24);
      const x = height * 0.2 + share * (width - height * 0.4);
      const y = Math.max(radius, height * (1 - swell * rise) + radius * 0.5 - height * 0.12);
      const lit = oval(x - radius * 0.25, y - radius * 0.35, radius * 1.3, radius * 0.9);
      const billow = oval(x, y, radius * 1.45, radius);
      fill(picture, billow, (atX, atY) => {
        const tone = covers(lit, atX, atY) ? 3 : 2;
        return tones[tone - Number(row === 2) - Number(atY > height - 3)];
      });
    }
  });
  return picture;
}
