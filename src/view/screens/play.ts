import type { Raid } from "../../model/raid/raid.ts";
import type { Game } from "../../model/screens/game.ts";
import { CAMERA_PANEL } from "../raid/layout.ts";
import { RaidView } from "../raid/raid_view.ts";
import type { Frame, ScreenView } from "../ui/frame.ts";

/** Shows `game.expedition`, for the play screen and the title's demo. */
export class PlayView implements ScreenView<unknown> {
  readonly camera = CAMERA_PANEL;
  #view: RaidView | null = null;

  tick(_screen: unknown, { expedition }: Game): void {
    if (expedition === null) return;
    const { journal: { raid }, events, story } = expedition;
    this.#viewOf(raid).tick(events, story);
  }

  draw(frame: Frame): void {
    const { expedition, input } = frame.game;
    if (expedition !== null) this.#viewOf(expedition.journal.raid).draw(frame, input.room !== null);
  }

  #viewOf(raid: Raid): RaidView {
    if (this.#view?.world !== raid.world) this.#view = new RaidView(raid);
    return this.#view;
  }
}
