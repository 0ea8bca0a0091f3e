const SLOTS = 3;
const SLOT_BITS = 0b011;
/** Set while the spare slot holds something that the reader has not seen. */
const FRESH = 0b100;
const HEADER_BYTES = Int32Array.BYTES_PER_ELEMENT;
const WRITER_STARTS_WITH = 0;
const READER_STARTS_WITH = 1;
const SPARE_STARTS_AS = 2;

// A triple buffer: the writer and the reader each own a slot, and swap it for the spare one in a
// single atomic exchange. Neither waits, and neither touches a slot that the other is using.

type View<T> = new (memory: SharedArrayBuffer, byteOffset: number, length: number) => T;
type ViewType<T> = View<T> & { readonly BYTES_PER_ELEMENT: number };

export function allocateTripleBuffer(slotBytes: number): SharedArrayBuffer {
  const memory = new SharedArrayBuffer(HEADER_BYTES + SLOTS * slotBytes);
  new Int32Array(memory, 0, 1)[0] = SPARE_STARTS_AS;
  return memory;
}

export class SlotWriter<T> {
  readonly #spare: Int32Array;
  readonly #slots: readonly T[];
  #own = WRITER_STARTS_WITH;

  constructor(memory: SharedArrayBuffer, type: ViewType<T>) {
    this.#spare = new Int32Array(memory, 0, 1);
    this.#slots = slotsOf(memory, type);
  }

  /** Holds some older frame, so write all of it. */
  get slot(): T {
    return this.#slots[this.#own];
  }

  publish(): void {
    this.#own = Atomics.exchange(this.#spare, 0, this.#own | FRESH) & SLOT_BITS;
  }
}

export class SlotReader<T> {
  readonly #spare: Int32Array;
  readonly #slots: readonly T[];
  #own = READER_STARTS_WITH;

  constructor(memory: SharedArrayBuffer, type: ViewType<T>) {
    this.#spare = new Int32Array(memory, 0, 1);
    this.#slots = slotsOf(memory, type);
  }

  get slot(): T {
    return this.#slots[this.#own];
  }

  /** Moves on to the newest published slot; false if there is nothing newer. */
  refresh(): boolean {
    if ((Atomics.load(this.#spare, 0) & FRESH) === 0) return false;
    this.#own = Atomics.exchange(this.#spare, 0, this.#own) & SLOT_BITS;
    return true;
  }
}

function slotsOf<T>(memory: SharedArrayBuffer, type: ViewType<T>): T[] {
  const bytes = (memory.byteLength - HEADER_BYTES) / SLOTS;
  const length = bytes / type.BYTES_PER_ELEMENT;
  return Array.from(
    { length: SLOTS },
    (_, n) => new type(memory, HEADER_BYTES + n * bytes, length),
  );
}
