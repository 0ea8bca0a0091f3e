import { DEFAULT_OPTIONS, NOTHING_HELD, type Reading, type RecogniserOptions } from "./gesture.ts";
import type { SkeletonFrame } from "./skeleton.ts";

/** Turns one body's frames into gestures. Use a new one for each tracking id. */
export class Recogniser {
  #options = DEFAULT_OPTIONS;

  constructor(options: Partial<RecogniserOptions> = {}) {
    this.configure(options);
  }

  /** Changes the given options and keeps the rest. */
  configure(options: Partial<RecogniserOptions>): void {
    this.#options = { ...this.#options, ...options };
  }

  /** Takes the present stance as neutral. */
  calibrate(): void {}

  update(_frame: SkeletonFrame): Reading {
    return { held: NOTHING_HELD, events: [] };
  }
}
