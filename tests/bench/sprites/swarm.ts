import { LOGICAL_HEIGHT, LOGICAL_WIDTH } from "../../../src/render/viewport.ts";

export const SPRITE_SIZE = 16;
const SPAN_X = LOGICAL_WIDTH - SPRITE_SIZE;
const SPAN_Y = LOGICAL_HEIGHT - SPRITE_SIZE;

/** Points that drift across the screen and wrap round. peers.py moves the same ones. */
export class Swarm {
  readonly x: Float64Array;
  readonly y: Float64Array;

  constructor(readonly count: number) {
    this.x = Float64Array.from({ length: count }, (_, index) => index * 7919 % SPAN_X);
    this.y = Float64Array.from({ length: count }, (_, index) => index * 104729 / 7 % SPAN_Y);
  }

  move(): void {
    const { x, y } = this;
    for (let index = 0; index < this.count; index++) {
      x[index] = (x[index] + 1 + index % 3) % SPAN_X;
      y[index] = (y[index] + 1 + index % 2) % SPAN_Y;
    }
  }
}
