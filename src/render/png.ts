import { encode } from "fast-png";
import type { Pixels } from "./atlas_format.ts";

export function encodePng({ width, height, rgba }: Pixels): Uint8Array {
  return encode({ width, height, data: rgba });
}
