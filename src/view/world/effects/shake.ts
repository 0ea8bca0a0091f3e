import type { RaidEvent } from "../../../model/raid/events.ts";
import { SPECIES } from "../../../model/world/enemies/bestiary.ts";

const TRAUMA: Partial<Record<RaidEvent["kind"], number>> = {
  enemy_hit: 0.3,
  blocked: 0.3,
  enemy_died: 0.15,
  hurt: 0.6,
  died: 0.4,
  exploded: 0.7,
  quaked: 0.6,
  guardian_roared: 1,
  seal_opened: 0.55,
  door_opened: 0.5,
};
const RECOVERY_PER_TICK = 0.022;
const MAX_PIXELS = 7;

/** Screen shake that grows as the square of its trauma, so small knocks stay small. */
export class Shake {
  #trauma = 0;

  hear(event: RaidEvent): void {
    const isGreatFall = event.kind === "enemy_died" && SPECIES[event.enemy].guardian;
    this.#trauma = Math.min(this.#trauma + (isGreatFall ? 1 : TRAUMA[event.kind] ?? 0), 1);
  }

  tick(): void {
    this.#trauma = Math.max(this.#trauma - RECOVERY_PER_TICK, 0);
  }

  /** In whole pixels. Different `pitch`es keep two axes out of step. */
  offset(time: number, pitch: number): number {
    return Math.round(MAX_PIXELS * this.#trauma ** 2 * Math.sin(time * pitch));
  }
}
