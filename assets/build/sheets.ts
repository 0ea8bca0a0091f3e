import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Sheet } from "../art/kit/sheet.ts";
import { ATLAS_WIDTH } from "./pack.ts";

/** Imports every `*.art.ts` under a folder, and returns their sheets in order of name. */
export async function loadSheets(folder: string): Promise<Sheet[]> {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".art.ts")).sort();
  const owners = new Map<string, string>();
  const all: Sheet[] = [];
  for (const file of files) {
    try {
      const { sheets }: { sheets?: Sheet[] } = await import(pathToFileURL(join(folder, file)).href);
      if (!Array.isArray(sheets)) throw new Error("It must export an array named `sheets`.");
      for (const sheet of sheets) {
        const owner = owners.get(sheet.name);
        if (owner !== undefined) {
          throw new Error(`"${sheet.name}" is also in ${owner}. Rename one.`);
        }
        checkSheet(sheet);
        owners.set(sheet.name, file);
        all.push(sheet);
      }
    } catch (cause) {
      throw new Error(`${file}: ${cause instanceof Error ? cause.message : cause}`, { cause });
    }
  }
  return all.sort((a, b) => a.name < b.name ? -1 : 1);
}

function checkSheet({ name, frames, anchor }: Sheet): void {
  if (frames.length === 0) throw new Error(`"${name}" has no frames. Give it at least one.`);
  const { width, height } = frames[0];
  const odd = frames.findIndex((frame) => frame.width !== width || frame.height !== height);
  if (odd >= 0) {
    throw new Error(`Frame ${odd} of "${name}" is not ${width}x${height}. Make them all one size.`);
  }
  if (width > ATLAS_WIDTH) throw new Error(`"${name}" is over ${ATLAS_WIDTH} wide. Split it.`);
  if (typeof anchor !== "string" && !anchor.every(Number.isInteger)) {
    throw new Error(`The anchor of "${name}" is between pixels. Use whole numbers.`);
  }
}

export function anchorOf(
  { anchor, frames: [{ width, height }] }: Sheet,
): readonly [number, number] {
  if (anchor === "feet") return [width >> 1, height];
  if (anchor === "centre") return [width >> 1, height >> 1];
  return anchor === "corner" ? [0, 0] : anchor;
}
