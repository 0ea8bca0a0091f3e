import type { Pixels } from "./atlas_format.ts";

const ROW_ALIGNMENT_BYTES = 256;

/** Copies a BGRA render target back from the GPU. */
export async function readPixels(device: GPUDevice, texture: GPUTexture): Promise<Pixels> {
  const { width, height } = texture;
  const bytesPerRow = Math.ceil(width * 4 / ROW_ALIGNMENT_BYTES) * ROW_ALIGNMENT_BYTES;
  const buffer = device.createBuffer({
    size: bytesPerRow * height,
    usage: GPUBufferUsage.COPY_DST | GPUBufferUsage.MAP_READ,
  });
  const encoder = device.createCommandEncoder();
  encoder.copyTextureToBuffer({ texture }, { buffer, bytesPerRow }, [width, height]);
  device.queue.submit([encoder.finish()]);
  await buffer.mapAsync(GPUMapMode.READ);

  const bgra = new Uint8Array(buffer.getMappedRange());
  const rgba = new Uint8Array(width * height * 4);
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0, from = y * bytesPerRow; x < width; x++, from += 4, to += 4) {
      rgba[to] = bgra[from + 2];
      rgba[to + 1] = bgra[from + 1];
      rgba[to + 2] = bgra[from];
      rgba[to + 3] = bgra[from + 3];
    }
  }
  buffer.unmap();
  buffer.destroy();
  return { width, height, rgba };
}
