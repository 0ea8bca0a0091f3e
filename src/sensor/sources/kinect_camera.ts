import { COLOUR_BYTES, DEPTH_PIXELS } from "../../../ffi/kinect/abi.ts";
import type { Kinect } from "../../../ffi/kinect/kinect.ts";
import { Compositor } from "../picture/compositor.ts";

/** A cut-out that has outlived this many colour frames no longer fits the player. */
const CUT_OUT_LIFE_FRAMES = 6;

/** Reads the three picture streams and joins them through the device's own mapper. */
export class KinectCamera {
  readonly #compositor = new Compositor();
  readonly #colourBytes = new Uint8Array(COLOUR_BYTES);
  readonly #colour = new Int32Array(this.#colourBytes.buffer);
  readonly #depth = new Uint16Array(DEPTH_PIXELS);
  readonly #bodyIndex = new Uint8Array(DEPTH_PIXELS);
  readonly #colourPoints = new Float32Array(2 * DEPTH_PIXELS);
  #hasDepth = false;
  #hasBodyIndex = false;
  #hasColour = false;
  #cutOutAge = 0;

  /** `slots` has a bit set for each body to cut out. False if no stream had anything new. */
  paint(kinect: Kinect, pixels: Uint32Array, slots: number): boolean {
    const newColour = this.#readColour(kinect);
    const newCutOut = this.#readCutOut(kinect, slots);
    if (!this.#hasColour || !(newColour || newCutOut)) return false;
    this.#compositor.compose(pixels);
    return true;
  }

  #readColour(kinect: Kinect): boolean {
    if (!kinect.readColour(this.#colourBytes)) return false;
    this.#compositor.takeColour(this.#colour);
    if (++this.#cutOutAge > CUT_OUT_LIFE_FRAMES) this.#compositor.forgetBodies();
    this.#hasColour = true;
    return true;
  }

  /** The two halves of a depth frame come from separate readers, so one may wait for the other. */
  #readCutOut(kinect: Kinect, slots: number): boolean {
    if (kinect.readDepth(this.#depth)) this.#hasDepth = true;
    if (kinect.readBodyIndex(this.#bodyIndex)) this.#hasBodyIndex = true;
    if (!this.#hasDepth || !this.#hasBodyIndex) return false;
    this.#hasDepth = this.#hasBodyIndex = false;
    if (slots !== 0) kinect.mapDepthToColour(this.#depth, this.#colourPoints);
    this.#compositor.takeBodies(this.#bodyIndex, this.#colourPoints, slots);
    this.#cutOutAge = 0;
    return true;
  }
}
