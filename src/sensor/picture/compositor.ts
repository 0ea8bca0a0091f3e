import { COLOUR_WIDTH, DEPTH_PIXELS } from "../../../ffi/kinect/abi.ts";
import { CELL, CROP_LEFT, PICTURE_PIXELS } from "./picture_space.ts";
import { PICTURE_HEIGHT, PICTURE_WIDTH } from "../sensor.ts";

// V8 folds a module's own constants into its loops, but reloads and checks imported ones.
const WIDTH = PICTURE_WIDTH, HEIGHT = PICTURE_HEIGHT, PIXELS = PICTURE_PIXELS;
const STEP = CELL, LEFT = CROP_LEFT, STRIDE = COLOUR_WIDTH, QUADS = DEPTH_PIXELS / 4;

const FULL_BRIGHTNESS = 256;
const ROOM_BRIGHTNESS = 88;
/** About nine depth pixels land in a picture pixel. Fewer than this many make a soft edge. */
const SOLID_HITS = 6;
const BRIGHTNESS_PER_HIT = (FULL_BRIGHTNESS - ROOM_BRIGHTNESS) / SOLID_HITS;

/** A picture pixel averages four colour pixels, set this far in from its corner and apart. */
const SAMPLE_INSET = 2;
const SAMPLE_GAP = 4;

// Pixels are 0xAABBGGRR. Red and blue have room between them to be summed or scaled together.
const RED_BLUE = 0x00ff00ff;
const GREEN = 0x0000ff00;
const OPAQUE = 0xff000000 | 0;

/** Makes the picture from the colour and depth cameras, which deliver at their own times. */
export class Compositor {
  readonly #room = new Int32Array(PICTURE_PIXELS);
  readonly #hits = new Uint8Array(PICTURE_PIXELS);

  /** Shrinks a whole colour frame. */
  takeColour(colour: Int32Array): void {
    const room = this.#room;
    const below = SAMPLE_GAP * STRIDE;
    for (let row = 0; row < HEIGHT; row++) {
      let from = (row * STEP + SAMPLE_INSET) * STRIDE + LEFT + SAMPLE_INSET | 0;
      for (let to = row * WIDTH, end = to + WIDTH; to < end; to++, from += STEP) {
        const a = colour[from], b = colour[from + SAMPLE_GAP];
        const c = colour[from + below], d = colour[from + below + SAMPLE_GAP];
        const redBlue = (a & RED_BLUE) + (b & RED_BLUE) + (c & RED_BLUE) + (d & RED_BLUE);
        const green = (a & GREEN) + (b & GREEN) + (c & GREEN) + (d & GREEN);
        room[to] = (redBlue >> 2 & RED_BLUE) | (green >> 2 & GREEN);
      }
    }
  }

  /**
   * Carries the depth pixels of some bodies over to the picture. `colourPoints` is the mapper's
   * answer for each depth pixel, and `slots` has a bit set for each body wanted.
   */
  takeBodies(bodyIndex: Uint8Array<ArrayBuffer>, colourPoints: Float32Array, slots: number): void {
    const hits = this.#hits.fill(0);
    // Most of a frame is background, all ones, so it is passed over sixteen pixels at a time.
    const quads = new Int32Array(bodyIndex.buffer);
    for (let quad = 0; quad < QUADS; quad += 4) {
      if ((quads[quad] & quads[quad + 1] & quads[quad + 2] & quads[quad + 3]) === -1) continue;
      for (let pixel = quad * 4, end = pixel + 16; pixel < end; pixel++) {
        const slot = bodyIndex[pixel];
        if (slot > 7 || (slots >> slot & 1) === 0) continue;
        const x = (colourPoints[2 * pixel] - LEFT) * (1 / STEP);
        const y = colourPoints[2 * pixel + 1] * (1 / STEP);
        // -Infinity and NaN, the mapper's missing points, fail this too.
        if (!(x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT)) continue;
        const cell = (y | 0) * WIDTH + (x | 0);
        if (hits[cell] < SOLID_HITS) hits[cell]++;
      }
    }
  }

  forgetBodies(): void {
    this.#hits.fill(0);
  }

  compose(pixels: Uint32Array): void {
    const room = this.#room, hits = this.#hits;
    for (let pixel = 0; pixel < PIXELS; pixel++) {
      const brightness = ROOM_BRIGHTNESS + Math.imul(hits[pixel], BRIGHTNESS_PER_HIT);
      const redBlue = Math.imul(room[pixel] & RED_BLUE, brightness) >> 8 & RED_BLUE;
      const green = Math.imul(room[pixel] & GREEN, brightness) >> 8 & GREEN;
      pixels[pixel] = OPAQUE | redBlue | green;
    }
  }
}
