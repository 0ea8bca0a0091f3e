import * as z from "zod";
import type { Level } from "../model/level/level.ts";
import { levelName } from "../model/level/names.ts";
import { FileError } from "../storage/file_error.ts";
import { validate } from "../storage/json_file.ts";
import { LEVEL } from "../storage/level_schema.ts";

const FORMAT = "boole-raider-level";
const VERSION = 1;

const header = z.looseObject({
  format: z.literal(FORMAT, "this is neither a level nor a Tiled map"),
  version: z.int().positive(),
});

/** @throws {FileError} */
export function parseLevelFile(json: unknown, path: string): Level {
  const { version } = validate(json, header, path);
  if (version > VERSION) {
    throw new FileError(path, `is a version ${version} level`, "invalid", "Update the game");
  }
  const level = validate(json, LEVEL, path);
  return { ...level, name: levelName(level.name) };
}

/** One row or thing a line, so that the file can be read, edited and compared as text. */
export function formatLevelFile({ name, tomb, rows, things }: Level): string {
  const line = (item: unknown) => `\n    ${JSON.stringify(item, null, 1).replace(/\n */g, " ")}`;
  const list = (items: readonly unknown[]) => `[${items.map(line).join(",")}\n  ]`;
  return `{
  "format": "${FORMAT}",
  "version": ${VERSION},
  "name": ${JSON.stringify(levelName(name))},
  "tomb": "${tomb}",
  "rows": ${list(rows)},
  "things": ${list(things)}
}
`;
}
