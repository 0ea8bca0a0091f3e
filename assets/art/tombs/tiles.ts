import { Bitmap, type Ink } from "../kit/bitmap.ts";
import { emboss, toned, type Tones } from "../kit/shading.ts";
import { placed, polygon, times } from "../kit/shapes.ts";

export const TILE = 16;

/** How rock is finished where it meets the air. */
export interface Trim {
  readonly stone: Tones;
  /** The walkable top, one tile wide. */
  readonly cap: Bitmap;
  /** A one-way platform's slab, one tile wide. */
  readonly slab: Bitmap;
}

const [UP, RIGHT, DOWN, LEFT] = [1, 2, 4, 8];

/** Each column of a side from the outside in, read downwards. */
const LIT_SIDE = ["kkkkkkkkkkkkkkkk", "2333332023333320", "1222221012222210", ".11.11...1.111.."];
const SHADED_SIDE = [LIT_SIDE[0], "1222221012222210", "1111110001111100", ".0..00...00..0.."];
const UNDERSIDE = `
  ..00....0...00..
  0111110001111110
  1222211011222210
  kkkkkkkkkkkkkkkk
`;
const BRACKET = `
  k21110k
  .k210k.
  .k10k..
  ..kk...
`;

function side(columns: readonly string[], stone: Tones): Bitmap {
  const strip = toned(columns.join("\n"), stone);
  return new Bitmap(TILE, TILE).paint((x, y) => strip.get(y, x));
}

/** Sixteen frames, numbered by the sum of the sides that are exposed. */
export function rockTrim({ stone, cap }: Trim): Bitmap[] {
  const [left, right] = [side(LIT_SIDE, stone), side(SHADED_SIDE, stone).mirrored()];
  return times(16, (exposed) => {
    const tile = new Bitmap(TILE, TILE);
    if (exposed & DOWN) tile.stamp(toned(UNDERSIDE, stone), 0, TILE - 4);
    if (exposed & LEFT) tile.stamp(left);
    if (exposed & RIGHT) tile.stamp(right);
    if (exposed & DOWN) tile.rect(0, TILE - 1, TILE, 1, "ink");
    if (exposed & UP) tile.stamp(cap);
    for (const [flank, edge, inner] of [[LEFT, 0, 1], [RIGHT, TILE - 1, TILE - 2]]) {
      if (!(exposed & flank)) continue;
      tile.rect(edge, 0, 1, TILE, "ink");
      if (exposed & UP) tile.set(inner, 0, "ink").rect(inner, 1, 1, 3, cap.get(1, flank & 2));
      if (exposed & DOWN) tile.set(inner, TILE - 2, "ink");
    }
    return tile;
  });
}

/** Up-left, up-right, down-left, down-right: where two trims meet round a hollow. */
export function innerCorners({ stone, cap }: Trim): Bitmap[] {
  const upper = new Bitmap(TILE, TILE).paint((x, y) => x + y / 2 < 4 ? cap.get(x, y) : null);
  const lower = new Bitmap(TILE, TILE).stamp(toned("00..\n110.\n2110\nk210", stone), 0, TILE - 4);
  return [upper, upper.mirrored(), lower, lower.mirrored()];
}

/** Single, left end, middle, right end. */
export function ledges({ stone, slab }: Trim): Bitmap[] {
  const bracket = toned(BRACKET, stone);
  return [LEFT | RIGHT, LEFT, 0, RIGHT].map((ends) => {
    const tile = new Bitmap(TILE, TILE);
    if (ends) tile.stamp(bracket, ends === LEFT ? 2 : ends === RIGHT ? 7 : 5, 6);
    tile.stamp(slab);
    if (ends & LEFT) tile.rect(0, 0, 1, 6, "ink").set(0, 0, null);
    if (ends & RIGHT) tile.rect(TILE - 1, 0, 1, 6, "ink").set(TILE - 1, 0, null);
    return tile;
  });
}

const SHARDS = [
  "1,0 6,0 4,3 6,6 3,8 1,5",
  "7,0 11,0 10,3 11,7 8,9 7,6 5,3",
  "12,0 16,0 15,5 12,7 11,3",
];

/** Three shards that sink and shrink as `stage` runs from 0 to 3. */
export function crumble(stone: Tones, stage: number): Bitmap {
  const tile = new Bitmap(TILE, TILE);
  SHARDS.forEach((outline, index) => {
    const [scale, drop] = [1 - Math.max(0, stage - 1) * 0.14, stage * [0.5, 1.8, 1][index]];
    const shard = placed(polygon(outline), [(1 - scale) * index * 8 - 0.4, drop], scale);
    emboss(tile, shard, [stone[1], stone[2], stone[2], stone[3]]);
  });
  const cracked = tile.outlined();
  for (let crumb = 0; crumb <= stage; crumb++) {
    cracked.set(2 + crumb * 4, 10 + (crumb * 3 + stage) % 6, stone[2]);
  }
  return cracked;
}

const SPIKES = `
  ..d.......d.....
  ..d.......d.....
  .dcb.....dcb....
  .3cb..d..3cb..d.
  .3c1..c..32b..c.
  .321.3cb.321.3cb
  .321.321.321.32b
  3321.3213321.321
  0110011001100110
`;

export function spikes(metal: Tones): Bitmap {
  const blades = toned(SPIKES, metal, ["blood", "blood", "carnelian", "white"]);
  return new Bitmap(TILE, TILE).stamp(blades, 0, TILE - blades.height).outlined();
}

/** A pit's rolling surface: `layers` gives the inks from the crest down, the last filling the rest. */
export function swell(phase: number, layers: readonly Ink[], height = 1.3): Bitmap {
  return new Bitmap(TILE, TILE).paint((x, y) => {
    const depth = y - Math.round(2 + Math.sin((x / TILE + phase) * Math.PI * 2) * height);
    return depth < 0 ? null : layers[Math.min(depth, layers.length - 1)];
  });
}
