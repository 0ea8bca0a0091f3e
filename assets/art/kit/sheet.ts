import type { Bitmap } from "./bitmap.ts";

/** One named sprite. Every `*.art.ts` file exports `sheets: Sheet[]`, and the atlas holds them. */
export interface Sheet {
  readonly name: string;
  /** All of one size. */
  readonly frames: readonly Bitmap[];
  /** The point that a draw call places: bottom middle, middle, top left, or a pixel corner. */
  readonly anchor: "feet" | "centre" | "corner" | readonly [x: number, y: number];
  /** At 60 ticks a second. The default is 6. */
  readonly ticksPerFrame?: number;
}
