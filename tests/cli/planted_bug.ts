/** Preloaded into the game: a raid fails on its 200th tick, in the model or in the background. */
import { Architect } from "../../src/model/generation/architect.ts";

const { prepare } = Architect.prototype;
let ticks = 0;

Architect.prototype.prepare = function (seed, depth) {
  if (depth === 1 && ++ticks === 200) {
    if (Deno.env.get("BUG") === "background") Promise.reject(new TypeError("sand"));
    else throw new TypeError("sand");
  }
  return prepare.call(this, seed, depth);
};
