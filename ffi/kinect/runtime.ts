import { ComObject } from "./com.ts";
import { Kinect } from "./kinect.ts";

const EXPORTS = { GetDefaultKinectSensor: { parameters: ["buffer"], result: "i32" } } as const;

/** The loaded SDK library. Dispose of every Kinect that it opened before disposing of it. */
export class KinectRuntime implements Disposable {
  readonly #library: Deno.DynamicLibrary<typeof EXPORTS>;

  /** Throws if the file is missing or is not a Kinect runtime. */
  constructor(path: string) {
    this.#library = Deno.dlopen(path, EXPORTS);
  }

  /** Succeeds with nothing plugged in: only arriving frames show that a sensor is there. */
  open(): Kinect {
    const { GetDefaultKinectSensor } = this.#library.symbols;
    return new Kinect(ComObject.receive("GetDefaultKinectSensor", GetDefaultKinectSensor));
  }

  [Symbol.dispose](): void {
    this.#library.close();
  }
}
