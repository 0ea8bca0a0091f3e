import { Atlas } from "../../../src/render/atlas.ts";
import { planFrame } from "../../../src/render/batches.ts";
import { DrawList } from "../../../src/render/draw_list.ts";
import { readAtlasIndex } from "../../../src/render/files.ts";
import { QUAD_WORDS } from "../../../src/render/quad_layer.ts";
import { Swarm } from "../sprites/swarm.ts";
import { pixiParticles, pixiSprites } from "./pixi.js";

const COUNT = 100_000;
const FRAMES = 100;

/** Prepares a frame, and returns the x that it packed for the last sprite. */
type Prepare = () => number;

function drawList({ count, x, y }: Swarm): Prepare {
  const frames = [[0, 0, 16, 16, 0, 0]] as const;
  const ball = { width: 16, height: 16, anchor: [0, 0], ticksPerFrame: 1, frames } as const;
  const index = readAtlasIndex();
  const list = new DrawList(new Atlas({ ...index, sprites: { ...index.sprites, ball } }));
  return () => {
    list.clear();
    for (let sprite = 0; sprite < count; sprite++) list.sprite("ball", x[sprite], y[sprite]);
    return new Float32Array(planFrame(list).uploads[0].buffer)[(count - 1) * QUAD_WORDS];
  };
}

function medianMilliseconds(contender: (swarm: Swarm) => Prepare): number {
  const swarm = new Swarm(COUNT);
  const prepare = contender(swarm);
  const times = Array.from({ length: FRAMES }, () => {
    swarm.move();
    const start = performance.now();
    const packedX = prepare();
    const time = performance.now() - start;
    if (packedX !== swarm.x[COUNT - 1]) throw new Error(`${contender.name} packed a stale frame.`);
    return time;
  });
  return times.sort((a, b) => a - b)[FRAMES / 2];
}

const ours = medianMilliseconds(drawList);
console.log(`Preparing ${COUNT} moving sprites: ${ours.toFixed(2)} ms`);
for (const [name, peer] of Object.entries({ Sprites: pixiSprites, Particles: pixiParticles })) {
  const theirs = medianMilliseconds(peer);
  console.log(
    `  ${(ours / theirs).toFixed(2)}x the time of PixiJS ${name} (${theirs.toFixed(2)} ms)`,
  );
}
