import { Buffer } from "node:buffer";
import { inflateSync } from "node:zlib";
import type { AtlasIndex, Pixels } from "./atlas_format.ts";

/** Every file that the renderer reads. */
export const RENDER_FILES = {
  atlasImage: new URL("../../assets/atlas.png", import.meta.url),
  atlasIndex: new URL("../../assets/atlas.json", import.meta.url),
  spriteShader: new URL("../../shaders/sprite.wgsl", import.meta.url),
  screenShader: new URL("../../shaders/screen.wgsl", import.meta.url),
};

export interface AtlasData {
  readonly index: AtlasIndex;
  readonly image: Pixels;
}

export function readAtlasIndex(): AtlasIndex {
  return JSON.parse(Deno.readTextFileSync(RENDER_FILES.atlasIndex));
}

export function readAtlas(): AtlasData {
  try {
    const image = decodePlainPng(Deno.readFileSync(RENDER_FILES.atlasImage));
    return { index: readAtlasIndex(), image };
  } catch (cause) {
    throw new Error("The atlas is missing or damaged. Rebuild it with `deno task atlas`.", {
      cause,
    });
  }
}

const PNG_SIGNATURE_BYTES = 8;
const CHUNK_HEAD_BYTES = 8;
const CHUNK_TAIL_BYTES = 4;

/**
 * Reads the unfiltered RGBA that the atlas build writes. A general decoder in JavaScript takes
 * several times as long, and this is on the way to the first frame.
 */
export function decodePlainPng(png: Uint8Array): Pixels {
  const file = Buffer.from(png.buffer, png.byteOffset, png.length);
  const parts: Uint8Array[] = [];
  for (let at = PNG_SIGNATURE_BYTES; at < file.length;) {
    const start = at + CHUNK_HEAD_BYTES;
    const end = start + file.readUInt32BE(at);
    if (file.toString("latin1", at + 4, start) === "IDAT") parts.push(file.subarray(start, end));
    at = end + CHUNK_TAIL_BYTES;
  }
  const width = file.readUInt32BE(PNG_SIGNATURE_BYTES + CHUNK_HEAD_BYTES);
  const height = file.readUInt32BE(PNG_SIGNATURE_BYTES + CHUNK_HEAD_BYTES + 4);
  const rowBytes = width * 4;
  const size = (rowBytes + 1) * height;
  const rows = inflateSync(Buffer.concat(parts), { chunkSize: Math.max(size + 1, 64) });
  for (let y = 0; y < height; y++) {
    const filterAt = y * (rowBytes + 1);
    if (rows.length !== size || rows[filterAt] !== 0) throw new Error("Not unfiltered 8-bit RGBA");
    rows.copyWithin(y * rowBytes, filterAt + 1, filterAt + 1 + rowBytes);
  }
  return { width, height, rgba: new Uint8Array(rows.buffer, rows.byteOffset, rowBytes * height) };
}
