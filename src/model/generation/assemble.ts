import { type Level, type Thing, Tile } from "../level/level.ts";
import { mirrored, shifted } from "../level/sketch.ts";
import { TOMBS } from "../tombs.ts";
import { furnish, type Setting } from "./furnish.ts";
import type { Plot } from "./layout.ts";
import { ROOM_HEIGHT, ROOM_WIDTH } from "./rooms/room.ts";

/** Tiles of rock round the rooms, so that the camera never stops hard against one. */
const MARGIN = { x: 2, y: 3 } as const;

/** Joins furnished rooms into one level. A doorway with no room beyond it ends at the rock. */
export function* assemble(plots: readonly Plot[], setting: Setting): Generator<void, Level> {
  const columns = plots.map(({ column }) => column);
  const floors = plots.map(({ floor }) => floor);
  const [left, top] = [Math.min(...columns), Math.min(...floors)];
  const width = (Math.max(...columns) - left + 1) * ROOM_WIDTH + 2 * MARGIN.x;
  const height = (Math.max(...floors) - top + 1) * ROOM_HEIGHT + 2 * MARGIN.y;
  const rows = new Array<string>(height).fill(Tile.rock.repeat(width));
  const things: Thing[] = [];

  for (const plot of plots) {
    const furnished = furnish(plot.room, setting);
    const room = plot.mirrored ? mirrored(furnished) : furnished;
    const x = MARGIN.x + (plot.column - left) * ROOM_WIDTH;
    const y = MARGIN.y + (plot.floor - top) * ROOM_HEIGHT;
    room.rows.forEach((row, i) => {
      rows[y + i] = rows[y + i].slice(0, x) + row + rows[y + i].slice(x + row.length);
    });
    things.push(...room.things.map((thing) => shifted(thing, { x, y })));
    yield;
  }
  return { name: TOMBS[setting.tomb].title, tomb: setting.tomb, rows, things };
}
