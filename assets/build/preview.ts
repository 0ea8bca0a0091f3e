// Writes an enlarged contact sheet of an art file: one sprite a row, frame by frame.
import { encode } from "fast-png";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { Bitmap } from "../art/kit/bitmap.ts";
import type { Sheet } from "../art/kit/sheet.ts";

const GAP = 2;
const MAX_WIDTH = 1800;

function contactSheet(sheets: readonly Sheet[], maxWidth: number): Bitmap {
  const places: { frame: Bitmap; x: number; y: number }[] = [];
  let y = GAP;
  for (const { frames } of sheets) {
    let x = GAP;
    for (const frame of frames) {
      if (x > GAP && x + frame.width > maxWidth) [x, y] = [GAP, y + frame.height + GAP];
      places.push({ frame, x, y });
      x += frame.width + GAP;
    }
    y += frames[0].height + GAP;
  }
  const width = Math.max(...places.map(({ frame, x }) => x + frame.width + GAP));
  const page = new Bitmap(width, y).rect(0, 0, width, y, "dusk");
  for (const place of places) page.stamp(place.frame, place.x, place.y);
  return page;
}

const [source, output, zoomText = "4", prefix = ""] = Deno.args;
if (output === undefined) {
  console.error("Usage: preview FILE.art.ts OUT.png [ZOOM] [NAME_PREFIX]");
  Deno.exit(2);
}
const zoom = Number(zoomText);
const { sheets }: { sheets: Sheet[] } = await import(pathToFileURL(resolve(source)).href);
const page = contactSheet(sheets.filter(({ name }) => name.startsWith(prefix)), MAX_WIDTH / zoom);
const large = new Bitmap(page.width * zoom, page.height * zoom)
  .paint((x, y) => page.get(x / zoom, y / zoom));
await Deno.writeFile(
  output,
  encode({ width: large.width, height: large.height, data: large.rgba() }),
);
