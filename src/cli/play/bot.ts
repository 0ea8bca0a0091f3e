import { BOT_NAMES, BOTS } from "../../bots/registry.ts";
import { BotDriver } from "../../controller/bot_driver.ts";
import { GuestDriver } from "../../controller/guest_driver.ts";
import type { InputSource } from "../../controller/input_source.ts";
import { isOneOf } from "../../model/level/level.ts";
import type { InputKind } from "../../model/world/command.ts";
import { checkBotFile } from "../bot_file.ts";

/** Whichever bot plays the title's demo and, under `--bot`, every raid. */
export interface SeatedBot extends Disposable {
  readonly driver: InputSource;
  /** What it plays as. Without `--bot` there is none, as raids are a person's. */
  readonly input?: InputKind;
}

/** `name` is one of the game's bots, or the path of a player's own. */
export async function seatBot(name: string | undefined): Promise<SeatedBot> {
  if (name === undefined || isOneOf(BOT_NAMES, name)) {
    return { driver: new BotDriver(name), input: name && BOTS[name].input, [Symbol.dispose]() {} };
  }
  const driver = new GuestDriver(await checkBotFile(name));
  return {
    driver,
    input: "keyboard",
    [Symbol.dispose]() {
      driver[Symbol.dispose]();
      if (driver.fault !== null) console.error(`warning: ${name} forfeited. It ${driver.fault}.`);
    },
  };
}
