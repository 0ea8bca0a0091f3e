import assert from "node:assert/strict";
import { test } from "node:test";
import { effectTones } from "../../src/audio/effect.ts";
import { MAX_EFFECTS, Mixer } from "../../src/audio/mixer.ts";
import { EFFECT_NAMES, effectNamed } from "../../src/audio/sources/library.ts";
import { effectSchema } from "../../src/audio/sources/schema.ts";
import { SAMPLE_RATE } from "../../src/audio/synth/format.ts";
import { between, loudness, mean, peak, steepestStep } from "./measure.ts";

function hum(level = -12) {
  const layers = [{ wave: "sine", pitch: 100, attack: 0.01, hold: 30, decay: 1 }];
  return effectTones(effectSchema.parse({ level, layers }), {});
}

function listen(mixer: Mixer, seconds: number) {
  return mixer.render(Math.round(seconds * SAMPLE_RATE)).slice();
}

test("every effect is audible, unclipped and centred on zero", () => {
  for (const name of EFFECT_NAMES) {
    const mixer = new Mixer();
    mixer.playEffect(effectTones(effectNamed(name), {}));
    const samples = listen(mixer, 1);
    assert.ok(peak(samples) > 0.05 && peak(samples) < 0.9, `${name} peaks at ${peak(samples)}`);
    assert.ok(Math.abs(mean(samples)) < 0.003, `${name} is offset by ${mean(samples)}`);
  }
});

test("all the effects at once stay under full scale and end in exact silence", () => {
  const mixer = new Mixer();
  for (const name of EFFECT_NAMES) mixer.playEffect(effectTones(effectNamed(name), {}));
  assert.ok(peak(listen(mixer, 15)) < 1);
  assert.equal(peak(listen(mixer, 0.5)), 0);
});

test("thirty-two explosions are turned down instead of clipped", () => {
  const mixer = new Mixer();
  for (let i = 0; i < MAX_EFFECTS; i++) mixer.playEffect(effectTones(effectNamed("explosion"), {}));
  const samples = listen(mixer, 0.5);
  assert.ok(peak(samples) > 0.7 && peak(samples) < 1);
  assert.ok(samples.filter((x) => Math.abs(x) > 0.95).length < samples.length / 200);
});

test("one effect more than the cap takes the place of the oldest", () => {
  const levelAmong = (others: number) => {
    const mixer = new Mixer();
    mixer.playEffect(hum());
    for (let i = 0; i < others; i++) mixer.playEffect(hum(-60));
    return loudness(between(listen(mixer, 0.4), 0.2, 0.4));
  };
  assert.ok(levelAmong(MAX_EFFECTS) < levelAmong(MAX_EFFECTS - 1) - 12);
});

test("nothing done to the music makes it click", () => {
  const changes: ((mixer: Mixer) => void)[] = [
    (mixer) => mixer.setVolumes({ master: 0, music: 1, effects: 1 }),
    (mixer) => mixer.duckMusic(1),
    (mixer) => mixer.muffleMusic(true),
    (mixer) => mixer.playMusic([]),
    (mixer) => mixer.playMusic(hum()),
  ];
  for (const change of changes) {
    const mixer = new Mixer();
    mixer.playMusic(hum());
    // A quarter of a cycle over, so that the change falls on a crest.
    const before = listen(mixer, 1.0025);
    change(mixer);
    const joined = new Float32Array([...before.slice(-2), ...listen(mixer, 1.5)]);
    assert.ok(steepestStep(joined) < 2 * steepestStep(before), String(change));
  }
});

test("ducked music drops by ten decibels or more and comes back", () => {
  const mixer = new Mixer();
  mixer.playMusic(hum());
  const full = loudness(between(listen(mixer, 2), 1.5, 2));
  mixer.duckMusic(1);
  const samples = listen(mixer, 3.5);
  assert.ok(loudness(between(samples, 0.7, 1)) < full - 10);
  assert.ok(Math.abs(loudness(between(samples, 3, 3.5)) - full) < 0.5);
});

test("rendering reuses its buffer", () => {
  const mixer = new Mixer();
  assert.equal(mixer.render(800).buffer, mixer.render(123).buffer);
  assert.equal(mixer.render(123).length, 246);
});
