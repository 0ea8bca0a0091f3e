const POINTER_BYTES = 8;
/** The HRESULT of a reader that has nothing new. */
const E_PENDING = 0x8000000a | 0;

/** A call into the SDK that returned a failing HRESULT. */
export class KinectError extends Error {
  override readonly name = "KinectError";

  constructor(call: string, result: number) {
    super(`${call} failed with 0x${(result >>> 0).toString(16).toUpperCase()}`);
  }
}

type Signature = readonly ("u32" | "i32" | "buffer")[];
type Arguments<S extends Signature> = {
  [I in keyof S]: S[I] extends "buffer" ? ArrayBufferView<ArrayBuffer> : number;
};

/** One vtable entry. `signature` leaves out the object, which is always the first argument. */
export class Method<const S extends Signature> {
  // Preparing a foreign call costs far more than making it.
  readonly #prepared = new Map<bigint, Deno.UnsafeFnPointer<Deno.ForeignFunction>>();

  constructor(readonly name: string, readonly slot: number, readonly signature: S) {}

  invoke(object: Deno.PointerObject, args: Arguments<S>): number {
    const entry = follow(follow(object, 0), this.slot * POINTER_BYTES);
    const address = Deno.UnsafePointer.value(entry);
    const prepared = this.#prepared.get(address) ?? this.#prepare(entry);
    return Number(Reflect.apply(prepared.call, prepared, [object, ...args]));
  }

  #prepare(entry: Deno.PointerObject): Deno.UnsafeFnPointer<Deno.ForeignFunction> {
    const prepared = new Deno.UnsafeFnPointer<Deno.ForeignFunction>(
      entry as Deno.PointerObject<never>,
      { parameters: ["pointer", ...this.signature], result: "i32" },
    );
    this.#prepared.set(Deno.UnsafePointer.value(entry), prepared);
    return prepared;
  }
}

/** A method whose only argument receives its answer. */
export type Getter = Method<readonly ["buffer"]>;

const RELEASE = new Method("Release", 2, []);

/** Owns one reference to an SDK object. Hold it with `using`, so that every path releases it. */
export class ComObject implements Disposable {
  #pointer: Deno.PointerValue;

  private constructor(pointer: Deno.PointerObject) {
    this.#pointer = pointer;
  }

  /** Takes over the reference at an address that the SDK wrote; null if it wrote none. */
  static adopt(address: bigint): ComObject | null {
    const pointer = Deno.UnsafePointer.create(address);
    return pointer && new ComObject(pointer);
  }

  /** Makes a call that hands out an object. */
  static receive(name: string, call: (out: BigUint64Array<ArrayBuffer>) => number): ComObject {
    const out = new BigUint64Array(1);
    const result = call(out);
    const object = result < 0 ? null : ComObject.adopt(out[0]);
    if (!object) throw new KinectError(name, result);
    return object;
  }

  /** Returns the HRESULT, whatever it is. */
  attempt<S extends Signature>(method: Method<S>, ...args: Arguments<S>): number {
    if (!this.#pointer) throw new Error(`${method.name} was called on a released object`);
    return method.invoke(this.#pointer, args);
  }

  call<S extends Signature>(method: Method<S>, ...args: Arguments<S>): void {
    const result = this.attempt(method, ...args);
    if (result < 0) throw new KinectError(method.name, result);
  }

  /** Fills `out` with the method's answer and returns it. */
  get<T extends ArrayBufferView<ArrayBuffer>>(method: Getter, out: T): T {
    this.call(method, out);
    return out;
  }

  child(method: Getter): ComObject {
    return ComObject.receive(method.name, (out) => this.attempt(method, out));
  }

  /** As `child`, but null when the SDK has nothing new. */
  pendingChild(method: Getter): ComObject | null {
    const out = new BigUint64Array(1);
    const result = this.attempt(method, out);
    if (result === E_PENDING) return null;
    if (result < 0) throw new KinectError(method.name, result);
    return ComObject.adopt(out[0]);
  }

  [Symbol.dispose](): void {
    if (this.#pointer) RELEASE.invoke(this.#pointer, []);
    this.#pointer = null;
  }
}

function follow(pointer: Deno.PointerObject, offset: number): Deno.PointerObject {
  const target = new Deno.UnsafePointerView(pointer).getPointer(offset);
  if (!target) throw new Error("The Kinect library handed out an object with a broken vtable");
  return target;
}
