import { openAudioDevice } from "../../platform/audio_device.ts";
import { requireAdapter, requireSdl } from "../../platform/requirements.ts";
import type { Check } from "./check.ts";

export const sdlCheck: Check = {
  name: "SDL2",
  run() {
    requireSdl();
    return { status: "ok", detail: "loaded" };
  },
};

export const gpuCheck: Check = {
  name: "GPU",
  async run() {
    const { info } = await requireAdapter();
    if (!info.isFallbackAdapter) return { status: "ok", detail: info.description };
    return {
      status: "warning",
      detail: `${info.description} draws in software`,
      remedy: "The game plays; for a large window, install your graphics card's driver.",
    };
  },
};

export const audioCheck: Check = {
  name: "Audio",
  run() {
    const device = openAudioDevice(requireSdl());
    device.close();
    if (device.silentBecause === null) return { status: "ok", detail: `${device.sampleRate} Hz` };
    return {
      status: "warning",
      detail: `the game will be silent (${device.silentBecause})`,
      remedy: "Connect speakers or headphones, and choose them as the system's output.",
    };
  },
};
