// PixiJS's own per-frame work up to the upload, driven without a GPU.

// Imported by variable so that checking the game never resolves it.
const PIXI = "pixi.js";
const pixi = await import(PIXI);
pixi.DOMAdapter.set({ ...pixi.BrowserAdapter, createCanvas: () => ({ getContext: () => null }) });
const texture = new pixi.Texture({ source: new pixi.TextureSource({ width: 16, height: 16 }) });

/** Its cheapest case: no sprite is added or removed, so batches are patched in place. */
export function pixiSprites({ count, x, y }) {
  const stage = new pixi.Container({ isRenderGroup: true });
  const sprites = Array.from({ length: count }, () => stage.addChild(new pixi.Sprite(texture)));
  const batcher = new pixi.DefaultBatcher({ maxTextures: 16 });
  batcher.begin();
  const elements = sprites.map((renderable) => {
    const { groupTransform: transform, visualBounds: bounds } = renderable;
    const element = new pixi.BatchableSprite();
    batcher.add(Object.assign(element, { renderable, transform, texture, bounds }));
    return element;
  });
  batcher.finish(new pixi.InstructionSet());
  return () => {
    for (let index = 0; index < count; index++) sprites[index].position.set(x[index], y[index]);
    pixi.updateRenderGroupTransforms(stage.renderGroup, true);
    for (let index = 0; index < count; index++) batcher.updateElement(elements[index]);
    return batcher.attributeBuffer.float32View[(count - 1) * 4 * batcher.vertexSize];
  };
}

/** With the container's defaults, under which only positions are rewritten. */
export function pixiParticles({ count, x, y }) {
  const particles = Array.from({ length: count }, () => new pixi.Particle(texture));
  const container = new pixi.ParticleContainer({ particles, texture });
  const buffer = new pixi.ParticleBuffer({ size: count, properties: container._properties });
  buffer.update(particles, true);
  return () => {
    for (let index = 0; index < count; index++) {
      particles[index].x = x[index];
      particles[index].y = y[index];
    }
    buffer.update(particles, false);
    return buffer.dynamicAttributeBuffer.float32View[(count - 1) * 4 * 2];
  };
}
