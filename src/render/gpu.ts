/** The computer offers no WebGPU adapter, or one that cannot be opened. */
export class NoAdapterError extends Error {
  override readonly name = "NoAdapterError";

  constructor(options?: ErrorOptions) {
    super("No graphics adapter that supports WebGPU was found.", options);
  }
}

/** Of every render target. Window surfaces accept it on all systems. */
export const TARGET_FORMAT = "bgra8unorm";

export async function openDevice(chosen?: GPUAdapter): Promise<GPUDevice> {
  try {
    const adapter = chosen ?? await navigator.gpu.requestAdapter();
    if (adapter !== null) return await adapter.requestDevice();
  } catch (cause) {
    throw new NoAdapterError({ cause });
  }
  throw new NoAdapterError();
}

/** Starts a pass that first clears its target. */
export function beginPass(
  encoder: GPUCommandEncoder,
  view: GPUTextureView,
  clearValue: GPUColor = [0, 0, 0, 1],
): GPURenderPassEncoder {
  return encoder.beginRenderPass({
    colorAttachments: [{ view, clearValue, loadOp: "clear", storeOp: "store" }],
  });
}
