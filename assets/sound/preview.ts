/** Writes a loop or an effect to standard output as raw 48 kHz stereo floats, for sox to play. */
import { effectTones } from "../../src/audio/effect.ts";
import { Mixer } from "../../src/audio/mixer.ts";
import { loopSeconds, scoreTones } from "../../src/audio/music/arrangement.ts";
import {
  EFFECT_NAMES,
  effectNamed,
  MUSIC_NAMES,
  scoreNamed,
} from "../../src/audio/sources/library.ts";
import { SAMPLE_RATE } from "../../src/audio/synth/format.ts";

const EFFECT_SECONDS = 2;

const music = MUSIC_NAMES.find((name) => name === Deno.args[0]);
const effect = EFFECT_NAMES.find((name) => name === Deno.args[0]);
const mixer = new Mixer();
let seconds: number;

if (music) {
  mixer.playMusic(scoreTones(scoreNamed(music)));
  seconds = loopSeconds(scoreNamed(music));
} else if (effect) {
  mixer.playEffect(effectTones(effectNamed(effect), {}));
  seconds = EFFECT_SECONDS + effectNamed(effect).duck;
} else {
  console.error(
    `Name a loop (${MUSIC_NAMES.join(", ")}) or an effect (${EFFECT_NAMES.join(", ")}).`,
  );
  Deno.exit(2);
}

const samples = mixer.render(Math.round(seconds * SAMPLE_RATE));
await ReadableStream.from([new Uint8Array(samples.buffer)]).pipeTo(Deno.stdout.writable);
