import { SoundSystem } from "../../src/audio/sound_system.ts";
import { SAMPLE_RATE } from "../../src/audio/synth/format.ts";

const FRAMES_PER_TICK = SAMPLE_RATE / 60;

/** A sound system whose device plays one tick's worth between pumps and keeps what it is given. */
export function studio() {
  let queued = 0;
  let tape: Float32Array[] = [];
  const device = {
    queuedFrames: () => queued,
    queue(samples: Float32Array) {
      queued += samples.length / 2;
      tape.push(samples.slice());
    },
  };
  const sound = new SoundSystem(device);

  function record(seconds: number): Float32Array {
    tape = [];
    for (let tick = 0; tick < seconds * 60; tick++) {
      queued = Math.max(0, queued - FRAMES_PER_TICK);
      sound.pump();
    }
    const samples = new Float32Array(tape.reduce((sum, part) => sum + part.length, 0));
    tape.reduce((offset, part) => (samples.set(part, offset), offset + part.length), 0);
    return samples;
  }

  return { sound, device, record };
}

/** What a fresh sound system plays after `act`. */
export function recording(seconds: number, act: (sound: SoundSystem) => void): Float32Array {
  const { sound, record } = studio();
  act(sound);
  return record(seconds);
}

export function between(samples: Float32Array, from: number, to: number): Float32Array {
  return samples.subarray(2 * Math.round(from * SAMPLE_RATE), 2 * Math.round(to * SAMPLE_RATE));
}

export function side(samples: Float32Array, which: "left" | "right"): Float32Array {
  const offset = which === "left" ? 0 : 1;
  return new Float32Array(samples.length / 2).map((_, i) => samples[2 * i + offset]);
}

/** RMS level in decibels below full scale. */
export function loudness(samples: Float32Array): number {
  return 10 * Math.log10(samples.reduce((sum, x) => sum + x * x, 0) / samples.length);
}

export function peak(samples: Float32Array): number {
  return samples.reduce((most, x) => Math.max(most, Math.abs(x)), 0);
}

export function mean(samples: Float32Array): number {
  return samples.reduce((sum, x) => sum + x, 0) / samples.length;
}

/** The largest jump between neighbouring samples, which is what a click is. */
export function steepestStep(samples: Float32Array): number {
  return samples.reduce(
    (most, x, i) => i < 2 ? 0 : Math.max(most, Math.abs(x - samples[i - 2])),
    0,
  );
}

/** How many cents above `hz` the sound within two semitones of it is centred. */
export function centsFrom(hz: number, samples: Float32Array): number {
  const left = side(samples, "left");
  const windowed = left.map((x, i) => x * Math.sin(Math.PI * i / left.length) ** 2);
  let moment = 0;
  let total = 0;
  for (let cents = -200; cents <= 200; cents += 2) {
    const power = powerAt(hz * 2 ** (cents / 1200), windowed);
    moment += cents * power;
    total += power;
  }
  return moment / total;
}

/** Goertzel's recurrence. */
function powerAt(hz: number, mono: Float32Array): number {
  const coefficient = 2 * Math.cos(2 * Math.PI * hz / SAMPLE_RATE);
  let last = 0;
  let beforeLast = 0;
  for (let i = 0; i < mono.length; i++) {
    const next = mono[i] + coefficient * last - beforeLast;
    beforeLast = last;
    last = next;
  }
  return last * last + beforeLast * beforeLast - coefficient * last * beforeLast;
}
