import type { Bot } from "../bot.ts";
export function createExplorer(_: { delay: number; jumpEffort: number }): Bot {
  return () => ({ right: true });
}
