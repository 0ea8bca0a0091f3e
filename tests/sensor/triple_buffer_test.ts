import assert from "node:assert/strict";
import { test } from "node:test";
import {
  allocateTripleBuffer,
  SlotReader,
  SlotWriter,
} from "../../src/sensor/memory/triple_buffer.ts";

test("the reader gets the newest frame once, and keeps it while the writer goes on", () => {
  const memory = allocateTripleBuffer(4);
  const writer = new SlotWriter<Int32Array>(memory, Int32Array);
  const reader = new SlotReader<Int32Array>(memory, Int32Array);
  function send(...values: number[]) {
    for (const value of values) {
      writer.slot[0] = value;
      writer.publish();
    }
  }
  assert.equal(reader.refresh(), false);
  send(1, 2);
  assert.deepEqual([reader.refresh(), reader.slot[0], reader.refresh()], [true, 2, false]);
  send(3, 4, 5, 6);
  assert.deepEqual([reader.slot[0], reader.refresh(), reader.slot[0]], [2, true, 6]);
});

test("no frame is torn or out of order while another thread writes flat out", async () => {
  const module = new URL("../../src/sensor/memory/triple_buffer.ts", import.meta.url);
  const script = `import { SlotWriter } from "${module}";
    onmessage = ({ data: { memory, stop } }) => {
      const writer = new SlotWriter(memory, Int32Array);
      for (let frame = 1; !Atomics.load(stop, 0); frame++) {
        writer.slot.fill(frame);
        writer.publish();
      }
    };`;
  const worker = new Worker(`data:text/javascript,${encodeURIComponent(script)}`, {
    type: "module",
  });
  const memory = allocateTripleBuffer(16_384);
  const stop = new Int32Array(new SharedArrayBuffer(4));
  const reader = new SlotReader<Int32Array>(memory, Int32Array);
  worker.postMessage({ memory, stop });
  try {
    for (let seen = 0, last = 0; seen < 300;) {
      if (!reader.refresh()) {
        await new Promise((resolve) => setTimeout(resolve));
        continue;
      }
      const [frame] = reader.slot;
      assert.ok(frame > last && reader.slot.every((value) => value === frame));
      [last, seen] = [frame, seen + 1];
    }
  } finally {
    Atomics.store(stop, 0, 1);
    worker.terminate();
  }
});
