import { Buffer } from "node:buffer";
import { readLevel } from "../../src/levels/library.ts";
import { scratchFolder } from "../support/scratch_folder.ts";

/** Writes files, then opens the first as a level. */
export async function opened(files: Record<string, string | Uint8Array>) {
  using folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    Deno.mkdirSync(folder.file(name, ".."), { recursive: true });
    Deno.writeFileSync(folder.file(name), Buffer.from(content));
  }
  return await readLevel(folder.file(Object.keys(files)[0]));
}

/** A map of 3 by 2 tiles of 32 pixels, unless `attributes` says otherwise. */
export function tmx(body: string, attributes: Record<string, string | number> = {}): string {
  const all = { orientation: "orthogonal", width: 3, height: 2, tilewidth: 32, tileheight: 32 };
  const pairs = Object.entries({ ...all, ...attributes }).map(([key, it]) => `${key}="${it}"`);
  return `<?xml version="1.0" encoding="UTF-8"?>\n<map ${pairs.join(" ")}>\n${body}\n</map>\n`;
}

export function tmj(fields: object): string {
  return JSON.stringify({
    type: "map",
    width: 3,
    height: 2,
    tilewidth: 32,
    tileheight: 32,
    ...fields,
  });
}

export function csvLayer(cells: string, attributes = 'name="Ground"'): string {
  return `<layer ${attributes}><data encoding="csv">\n${cells}\n</data></layer>`;
}

export function packed(gids: number[], compress = (bytes: Buffer): Uint8Array => bytes): string {
  return Buffer.from(compress(Buffer.from(new Uint32Array(gids).buffer))).toString("base64");
}
