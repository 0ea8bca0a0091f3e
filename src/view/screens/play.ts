import { Tile, TILE_SIZE } from "../../model/level/level.ts";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../model/screens/kit/layout.ts";
import { tileAt, toTile } from "../../model/world/terrain.ts";
import type { Frame, ScreenView } from "../ui/frame.ts";
import { animated, drawHalls, WHOLE_SCREEN } from "../ui/furniture.ts";

const TILE_PARTS = {
  [Tile.rock]: "fill",
  [Tile.gate]: "fill",
  [Tile.ledge]: "ledge",
  [Tile.crumble]: "crumble",
  [Tile.spikes]: "spikes",
  [Tile.pit]: "pit",
} as const;

/** Shows `game.expedition`, for the play screen and the title's demo. */
export class PlayView implements ScreenView<unknown> {
  draw(frame: Frame): void {
    const { canvas, game } = frame;
    if (game.expedition === null) return;
    const { tomb, terrain, raiders, enemies } = game.expedition.journal.raid.world;
    const left = Math.max(0, Math.round(raiders[0].x - SCREEN_WIDTH / 2));
    const top = Math.round(raiders[0].y - SCREEN_HEIGHT / 2);
    drawHalls(canvas, tomb, WHOLE_SCREEN, left / 2);
    canvas.offsetX = -left;
    canvas.offsetY = -top;
    for (let row = toTile(top); row <= toTile(top + SCREEN_HEIGHT); row++) {
      for (let column = toTile(left); column <= toTile(left + SCREEN_WIDTH); column++) {
        const tile = tileAt(terrain, column, row);
        if (tile === Tile.air) continue;
        canvas.sprite(`${tomb}/${TILE_PARTS[tile]}`, column * TILE_SIZE, row * TILE_SIZE);
      }
    }
    for (const foe of enemies.awake) animated(frame, `${foe.kind}/idle`, foe).flip(foe.facing < 0);
    for (const raider of raiders) {
      const pose = raider.vx === 0 ? "idle" : "run";
      animated(frame, `pharaoh/${pose}`, raider).flip(raider.facing < 0);
    }
  }
}
