import type { Review } from "../../model/designer/craft.ts";
import type { Box, Point } from "../../model/screens/kit/layout.ts";
import type { Canvas } from "../canvas.ts";
import type { Pen } from "./pen.ts";

/** How one kind of work looks: the view's half of a `Craft`. `place` is a box on the screen. */
export interface Look<Work> {
  /** Leaves nothing outside `place`. */
  draw(pen: Pen, work: Work, place: Box, review: Review | null): void;
  /** What a tool would put at a point of the work, faintly. */
  drawGhost(pen: Pen, work: Work, tool: string, at: Point): void;
  drawIcon(canvas: Canvas, work: Work, tool: string, place: Box): void;
  drawThumbnail(canvas: Canvas, work: Work, place: Box): void;
}

export const GHOST_OPACITY = 0.55;
