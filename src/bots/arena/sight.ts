import { seenBy } from "../../model/arena/vision.ts";
import type { Sight } from "../bot.ts";

/** Leaves of a sight only what the Arena lets a bot see. The map stays whole. */
export function narrowed(sight: Sight): Sight {
  const { terrain, self } = sight;
  return {
    ...sight,
    others: seenBy(terrain, self, sight.others),
    shots: seenBy(terrain, self, sight.shots),
    pickups: seenBy(terrain, self, sight.pickups),
    props: seenBy(terrain, self, sight.props),
  };
}
