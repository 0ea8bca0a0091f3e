// Frames a second in a real 1280x720 window, against pygame's surfaces and SDL's own renderer.
// Each draws at 640x360 and scales once. Needs a display without vsync, such as xvfb-run's.
import { execFileSync } from "node:child_process";
import { setImmediate } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { openSdlPlatform } from "../../src/platform/sdl_platform.ts";
import type { DrawList } from "../../src/render/draw_list.ts";
import { Renderer } from "../../src/render/renderer.ts";
import { atlas, ball } from "./sprites/art.ts";
import { Swarm } from "./sprites/swarm.ts";

const SECONDS = 1;
const ROUNDS = 3;
const PEER_NAMES = ["pygame", "sdl"];
const PEERS = fileURLToPath(new URL("sprites/peers.py", import.meta.url));

function drawSwarm(list: DrawList, swarm: Swarm): void {
  swarm.move();
  for (let index = 0; index < swarm.count; index++) {
    list.sprite("ball", swarm.x[index], swarm.y[index]);
  }
}

function drawGameLikeFrame(list: DrawList, swarm: Swarm): void {
  for (let depth = 0; depth < 3; depth++) {
    const scroll = swarm.x[depth];
    list.sprite("backdrop", -scroll, 0);
    list.sprite("backdrop", 640 - scroll, 0);
  }
  list.layer = 1;
  for (let tile = 0; tile < 900; tile++) {
    list.sprite("tile", tile % 40 * 16, Math.floor(tile / 40) * 16);
  }
  drawSwarm(list, swarm);
  list.layer = 2;
  list.light(2, 0x606080);
  for (let torch = 0; torch < 10; torch++) list.sprite("glow", swarm.x[torch], swarm.y[torch] - 64);
  list.layer = 3;
  list.text("The sand keeps what the river forgets. ".repeat(5), 8, 300, { width: 620, shadow: 0 });
}

async function ours(draw: typeof drawSwarm, count: number): Promise<number> {
  const platform = await openSdlPlatform({ title: "Sprites", width: 1280, height: 720 });
  const renderer = await Renderer.create(platform.adapter, atlas);
  const swarm = new Swarm(count);
  let rate = 0;
  for (const seconds of [SECONDS / 4, SECONDS]) {
    const start = performance.now();
    let frames = 0;
    while (performance.now() - start < seconds * 1000) {
      platform.poll();
      draw(renderer.begin(), swarm);
      if (platform.surface && renderer.present(platform.surface, platform.pixelSize())) frames++;
      await setImmediate();
    }
    rate = frames * 1000 / (performance.now() - start);
  }
  renderer.close();
  platform.close();
  return rate;
}

function peer(name: string, count: number): number {
  return Number(execFileSync("/usr/bin/python3", [PEERS, name, `${count}`, `${SECONDS}`], {
    input: ball.rgba(),
    encoding: "utf8",
    env: { ...Deno.env.toObject(), PYGAME_HIDE_SUPPORT_PROMPT: "1" },
  }));
}

/** Contenders take turns and keep their best round, so a busy moment does not favour one. */
async function bestRates(contenders: (() => number | Promise<number>)[]): Promise<number[]> {
  const best = contenders.map(() => 0);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, run] of contenders.entries()) {
      best[index] = Math.max(best[index], await run());
    }
  }
  return best;
}

Deno.env.set("SDL_AUDIODRIVER", "dummy");
for (const count of [500, 10_000]) {
  const [rate, ...peers] = await bestRates([
    () => ours(drawSwarm, count),
    ...PEER_NAMES.map((name) => () => peer(name, count)),
  ]);
  const against = peers.map((theirs, index) =>
    `${(rate / theirs).toFixed(2)}x ${PEER_NAMES[index]} (${theirs.toFixed(0)} fps)`
  );
  console.log(`${count} sprites: ${rate.toFixed(0)} fps, ${against.join(", ")}`);
}
const [gameRate] = await bestRates([() => ours(drawGameLikeFrame, 300)]);
console.log(`A game-like frame: ${gameRate.toFixed(0)} fps`);
