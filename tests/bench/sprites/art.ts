import { Bitmap } from "../../../assets/art/kit/bitmap.ts";
import { composeAtlas } from "../../../assets/build/compose.ts";
import { SPRITE_SIZE } from "./swarm.ts";

function disc(size: number, opacityAt: (distance: number) => number): Bitmap {
  const bitmap = new Bitmap(size, size);
  const middle = (size - 1) / 2;
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      const distance = Math.hypot(x - middle, y - middle) / (size / 2);
      if (distance < 1) bitmap.set(x, y, (x + y) % 4 ? "gold" : "ink", opacityAt(distance));
    }
  }
  return bitmap;
}

export const ball = disc(SPRITE_SIZE, () => 1);

const pictures = {
  ball,
  glow: disc(128, (distance) => 1 - distance),
  tile: new Bitmap(16, 16).paint((x, y) => x * y % 5 ? "dusk" : "gold"),
  backdrop: new Bitmap(640, 360).paint((x, y) => (x + y >> 5) % 2 ? "dusk" : null),
};

export const atlas = composeAtlas(
  Object.entries(pictures).map(([name, frame]) => ({ name, frames: [frame], anchor: "corner" })),
);
