import { gunzipSync, gzipSync } from "node:zlib";
import * as z from "zod";
import { JOINT_COUNT, type SkeletonFrame, TRACKING } from "../gestures/skeleton.ts";

/** Ten minutes at 30 Hz. */
export const MAX_CLIP_FRAMES = 18_000;
/** Holds for the file and, when it is gzipped, for what it unpacks to. */
export const MAX_CLIP_BYTES = 32 * 2 ** 20;
/** A clip needs five levels; the rest is room for other tools' notes. */
const MAX_NESTING = 16;
const REMEDY = "Record a clip with the `record` command; docs/gestures.md describes the format.";

export interface Clip {
  readonly source: string;
  readonly subject: string;
  readonly label: string;
  readonly fps: number;
  readonly flags: readonly string[];
  readonly frames: readonly SkeletonFrame[];
}

/** A clip that cannot be read or written. The message names the cause and the remedy. */
export class ClipError extends Error {
  override readonly name = "ClipError";
}

const frameSchema = z.object({
  t: z.number(),
  joints: z
    .array(z.tuple([z.number(), z.number(), z.number(), z.literal(Object.values(TRACKING))]))
    .length(JOINT_COUNT),
  floor: z.tuple([z.number(), z.number(), z.number(), z.number()]).optional(),
});

// Frames are checked one by one, so that a file of a million faults stops at the first.
const clipSchema = z.object({
  source: z.string().default(""),
  subject: z.string().default(""),
  label: z.string().default(""),
  fps: z.number().positive().default(30),
  flags: z.array(z.string()).default([]),
  frames: z.array(z.unknown()).min(1).max(MAX_CLIP_FRAMES),
});

/** Reads a gzipped or plain clip file. */
export async function readClip(path: string): Promise<Clip> {
  let bytes: Uint8Array;
  try {
    const { isFile, size } = await Deno.stat(path);
    if (!isFile) throw new Error("it is not a file");
    if (size > MAX_CLIP_BYTES) throw new Error(tooLarge("it is"));
    bytes = await Deno.readFile(path);
  } catch (error) {
    const cause = error instanceof Deno.errors.NotFound ? "there is no such file" : reason(error);
    throw new ClipError(`Cannot read the clip ${path}: ${cause}. Check the path.`);
  }
  return decodeClip(bytes, path);
}

/** Parses a gzipped or plain clip; `name` stands for it in errors. */
export function decodeClip(bytes: Uint8Array, name: string): Clip {
  try {
    const { frames, ...header } = check(clipSchema, parseJson(unpack(bytes)), []);
    const checked = frames.map((frame, index) => check(frameSchema, frame, ["frames", index]));
    const early = checked.findIndex(({ t }, index) => index > 0 && t < checked[index - 1].t);
    if (early >= 0) throw new Error(`time runs backwards at frames.${early}`);
    return { ...header, frames: checked };
  } catch (error) {
    throw new ClipError(`${name} is not a usable clip: ${reason(error)}. ${REMEDY}`);
  }
}

/** Writes a clip whole or not at all, gzipped when the path ends in `.gz`. */
export async function writeClip(path: string, clip: Clip): Promise<void> {
  const plain = encodeClip(clip);
  decodeClip(plain, `The recording for ${path}`);
  const temporary = `${path}.${crypto.randomUUID()}.tmp`;
  try {
    await Deno.writeFile(temporary, path.endsWith(".gz") ? gzipSync(plain) : plain);
    await Deno.rename(temporary, path);
  } catch (error) {
    await Deno.remove(temporary).catch(() => {});
    const cause = error instanceof Deno.errors.NotFound ? "there is no such folder" : reason(error);
    throw new ClipError(`Cannot write the clip ${path}: ${cause}. Choose another place.`);
  }
}

/** Plain JSON, to the millimetre. A joint with no finite position is written as lost. */
export function encodeClip(clip: Clip): Uint8Array {
  const frames = clip.frames.map(({ t, joints, floor }) => ({
    t: thousandths(t),
    joints: joints.map((joint) =>
      joint.every(Number.isFinite) ? joint.map(thousandths) : [0, 0, 0, TRACKING.lost]
    ),
    floor: floor?.every(Number.isFinite) ? floor.map(thousandths) : undefined,
  }));
  return new TextEncoder().encode(JSON.stringify({ ...clip, frames }));
}

function thousandths(value: number): number {
  return Math.round(value * 1000) / 1000;
}

function unpack(bytes: Uint8Array): Uint8Array {
  if (bytes.length > MAX_CLIP_BYTES) throw new Error(tooLarge("it is"));
  const gzipped = bytes[0] === 0x1f && bytes[1] === 0x8b;
  if (!gzipped) return bytes;
  try {
    return gunzipSync(bytes, { maxOutputLength: MAX_CLIP_BYTES });
  } catch (error) {
    throw new Error(
      error instanceof RangeError ? tooLarge("it unpacks to") : "its gzip data is damaged",
    );
  }
}

function parseJson(bytes: Uint8Array): unknown {
  if (nestsTooDeeply(bytes)) throw new Error(`it nests more than ${MAX_NESTING} levels deep`);
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw new Error("it is not JSON");
  }
}

function nestsTooDeeply(bytes: Uint8Array): boolean {
  let depth = 0;
  let quoted = false;
  for (let index = 0; index < bytes.length && depth <= MAX_NESTING; index++) {
    const character = String.fromCharCode(bytes[index]);
    if (character === '"') quoted = !quoted;
    else if (quoted) index += character === "\\" ? 1 : 0;
    else if (character === "[" || character === "{") depth++;
    else if (character === "]" || character === "}") depth--;
  }
  return depth > MAX_NESTING;
}

function check<T>(schema: z.ZodType<T>, value: unknown, place: PropertyKey[]): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  throw new Error(`${[...place, ...path].join(".") || "its top level"} is wrong (${message})`);
}

function tooLarge(subject: string): string {
  return `${subject} more than the limit of ${MAX_CLIP_BYTES / 2 ** 20} MiB`;
}

function reason(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
