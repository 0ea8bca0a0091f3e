import { SdlAudio } from "../../ffi/sdl2/audio.ts";
import { type Sdl, SdlError } from "../../ffi/sdl2/library.ts";
import type { AudioDevice } from "./platform.ts";

const SAMPLE_RATE = 48_000;

export interface OpenAudioDevice extends AudioDevice {
  close(): void;
}

/** The default output, or silence if there is none. */
export function openAudioDevice(sdl: Sdl): OpenAudioDevice {
  try {
    return new AudibleDevice(sdl, SAMPLE_RATE);
  } catch (error) {
    if (!(error instanceof SdlError)) throw error;
    return new SilentDevice(error.message);
  }
}

class AudibleDevice extends SdlAudio {
  readonly silentBecause = null;
}

/** Drains in real time, so the mixer behaves the same with and without a sound card. */
export class SilentDevice implements OpenAudioDevice {
  readonly sampleRate = SAMPLE_RATE;
  readonly #nowMs: () => number;
  #emptyAtMs = 0;

  constructor(readonly silentBecause: string, nowMs = () => performance.now()) {
    this.#nowMs = nowMs;
  }

  queue(samples: Float32Array): void {
    const durationMs = samples.length / 2 * 1000 / SAMPLE_RATE;
    this.#emptyAtMs = Math.max(this.#emptyAtMs, this.#nowMs()) + durationMs;
  }

  queuedFrames(): number {
    return Math.max(0, Math.round((this.#emptyAtMs - this.#nowMs()) * SAMPLE_RATE / 1000));
  }

  close(): void {
    this.#emptyAtMs = 0;
  }
}
