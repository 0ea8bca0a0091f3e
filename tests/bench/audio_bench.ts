/** The cost of a 60 Hz frame of sound, beside the plainest synthesiser: 32 Math.sin voices. */
import { type EffectName, SoundSystem } from "../../src/audio/sound_system.ts";
import { MUSIC_NAMES } from "../../src/audio/sources/library.ts";

const FRAMES_PER_TICK = 800;
const QUEUE_FRAMES = 2400;
const TICKS = 1800;
const FIGHT: EffectName[] = ["punch", "hit", "coin", "mummy_death", "jump", "explosion"];
const TICKS_PER_EFFECT = 6;

function millisecondsPerTick(tick: (index: number) => void) {
  const times = Array.from({ length: TICKS }, (_, index) => {
    const start = performance.now();
    tick(index);
    return performance.now() - start;
  }).sort((a, b) => a - b);
  return { median: times[TICKS / 2], slow: times[TICKS * 0.99] };
}

const output = new Float32Array(FRAMES_PER_TICK);
const peer = millisecondsPerTick((tick) => {
  for (let i = 0; i < FRAMES_PER_TICK; i++) {
    let sum = 0;
    for (let voice = 1; voice <= 32; voice++) sum += Math.sin((tick + i) * voice / 100);
    output[i] = sum;
  }
});
console.log(`32 sines: ${peer.median.toFixed(2)} ms a frame`);

for (const music of MUSIC_NAMES) {
  const sound = new SoundSystem({ queue() {}, queuedFrames: () => QUEUE_FRAMES - FRAMES_PER_TICK });
  sound.setMusic(music);
  const { median, slow } = millisecondsPerTick((tick) => {
    if (tick % TICKS_PER_EFFECT === 0) sound.play(FIGHT[tick / TICKS_PER_EFFECT % FIGHT.length]);
    sound.pump();
  });
  console.log(
    `${music} under ten effects a second: ${median.toFixed(2)} ms a frame ` +
      `(${(median / peer.median).toFixed(2)}x the sines), 99th percentile ${slow.toFixed(2)} ms`,
  );
}
