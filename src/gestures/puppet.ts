/**
 * A synthetic player, for tests and the demo clip:
 *
 *     perform([idle(500), turn("left"), punch("right"), turn(null)], { heightM: 1.2 })
 */
export * from "./puppet/moves.ts";
export { DEFAULT_STAGE, perform, type Stage } from "./puppet/perform.ts";
