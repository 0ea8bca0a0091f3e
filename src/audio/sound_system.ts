import type { TombName } from "../model/tombs.ts";

/** Takes 48 kHz interleaved stereo. `queue` must copy: the buffer is reused. */
export interface AudioDevice {
  queue(samples: Float32Array): void;
  queuedFrames(): number;
}

/** Each from 0 (silent) to 1. */
export interface Volumes {
  master: number;
  music: number;
  effects: number;
}

export type MusicName =
  | TombName
  | "menu"
  | "guardian"
  | "ending"
  | "scarab_drop"
  | "arena"
  | "story";

/** All the sound of the game, behind one door. */
export class SoundSystem {
  constructor(_device: AudioDevice) {}

  /** Plays whatever a raid or menu event sounds like. */
  hear(_event: { kind: string }): void {}

  /** Where the ears are, in world pixels: the middle of the camera. */
  listenFrom(_x: number, _y: number): void {}

  /** Plays an effect by name. */
  play(_name: string, _options: { pan?: number; semitones?: number } = {}): void {}

  /** Cross-fades to a loop, or to silence. Naming the current one changes nothing. */
  setMusic(_name: MusicName | null): void {}

  setVolumes(_volumes: Volumes): void {}

  /** Call once a frame: tops the device's queue up. */
  pump(): void {}
}
