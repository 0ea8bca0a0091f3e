import type { Gesture, Held, RecogniserOptions } from "../../src/gestures/gesture.ts";
import { idle, type Move, perform, type Stage } from "../../src/gestures/puppet.ts";
import { recognise, Recogniser } from "../../src/gestures/recogniser.ts";
import { JOINT, type JointName, type SkeletonFrame } from "../../src/gestures/skeleton.ts";

/** The puppet's frames, with a moment of stillness on either side of the moves. */
export function act(moves: Move[], stage: Partial<Stage> = {}): SkeletonFrame[] {
  return perform([idle(500), ...moves, idle(700)], stage);
}

/** The gestures that began, leaving out the cursor's clicks, which only menus heed. */
export function gesturesIn(
  frames: SkeletonFrame[],
  options: Partial<RecogniserOptions> = {},
): Gesture[] {
  return recognise(frames, options).map(({ gesture }) => gesture).filter((name) => name !== "push");
}

export function heldIn(frames: SkeletonFrame[], options: Partial<RecogniserOptions> = {}): Held[] {
  const recogniser = new Recogniser(options);
  return frames.map((frame) => recogniser.update(frame).held);
}

export function heldAtEnd(frames: SkeletonFrame[], options: Partial<RecogniserOptions> = {}): Held {
  return heldIn(frames, options)[frames.length - 1];
}

/** Each run of equal values, once. */
export function runs<T>(values: T[]): T[] {
  return values.filter((value, index) => index === 0 || value !== values[index - 1]);
}

/** The frames with some joints given another tracking state from a moment on. */
export function withState(
  frames: SkeletonFrame[],
  { names, state, fromMs }: { names: JointName[]; state: number; fromMs: number },
): SkeletonFrame[] {
  const indices: number[] = names.map((name) => JOINT[name]);
  return frames.map((frame) => ({
    ...frame,
    joints: frame.joints.map((joint, index) =>
      frame.t >= fromMs && indices.includes(index) ? [joint[0], joint[1], joint[2], state] : joint
    ),
  }));
}
