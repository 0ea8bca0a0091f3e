import * as abi from "./abi.ts";
import { ComObject, KinectError } from "./com.ts";

type Quadruple = readonly [number, number, number, number];

export interface KinectBody {
  /** 0 to 5: this body's value in the body-index picture. */
  readonly slot: number;
  readonly id: bigint;
  /** X, Y and Z in metres, then the tracking state. */
  readonly joints: readonly Quadruple[];
}

export interface KinectBodyFrame {
  /** Milliseconds from an origin that moves when the sensor restarts. */
  readonly t: number;
  readonly floor: Quadruple;
  /** The tracked bodies only. */
  readonly bodies: readonly KinectBody[];
}

/**
 * An open sensor. No call waits, each copies what it returns, and a failing one throws KinectError.
 * Each stream has its own reader: a shared one would slow bodies to colour's 15 Hz in dim light.
 */
export class Kinect implements Disposable {
  readonly #owned: DisposableStack;
  readonly #sensor: ComObject;
  readonly #mapper: ComObject;
  readonly #readers: Readonly<Record<keyof typeof abi.STREAMS, ComObject>>;

  /** Takes over `sensor`, even if opening it fails. */
  constructor(sensor: ComObject) {
    using owned = new DisposableStack();
    this.#sensor = owned.use(sensor);
    sensor.call(abi.SENSOR.open);
    owned.defer(() => void sensor.attempt(abi.SENSOR.close));
    this.#mapper = owned.use(sensor.child(abi.SENSOR.mapper));
    function reader({ source, openReader }: abi.Stream): ComObject {
      return owned.use(owned.use(sensor.child(source)).child(openReader));
    }
    const { body, depth, index, colour } = abi.STREAMS;
    this.#readers = {
      body: reader(body),
      depth: reader(depth),
      index: reader(index),
      colour: reader(colour),
    };
    this.#owned = owned.move();
  }

  isAvailable(): boolean {
    return this.#sensor.get(abi.SENSOR.isAvailable, new Uint8Array(1))[0] !== 0;
  }

  /** Null when there is no new frame. */
  readBodies(): KinectBodyFrame | null {
    using frame = this.#readers.body.pendingChild(abi.ACQUIRE_LATEST_FRAME);
    if (!frame) return null;
    const [ticks] = frame.get(abi.BODY_FRAME.time, new BigInt64Array(1));
    const [x, y, z, w] = frame.get(abi.BODY_FRAME.floor, new Float32Array(4));
    return { t: Number(ticks) / abi.TICKS_PER_MS, floor: [x, y, z, w], bodies: bodiesOf(frame) };
  }

  /** Millimetres, or 0 for no reading. Like the next two, false when there is no new frame. */
  readDepth(depth: Uint16Array<ArrayBuffer>): boolean {
    using frame = this.#readers.depth.pendingChild(abi.ACQUIRE_LATEST_FRAME);
    frame?.call(abi.COPY_FRAME, depth.length, depth);
    return frame !== null;
  }

  /** For each depth pixel a body's slot, or more than 5 for the background. */
  readBodyIndex(index: Uint8Array<ArrayBuffer>): boolean {
    using frame = this.#readers.index.pendingChild(abi.ACQUIRE_LATEST_FRAME);
    frame?.call(abi.COPY_FRAME, index.length, index);
    return frame !== null;
  }

  readColour(rgba: Uint8Array<ArrayBuffer>): boolean {
    using frame = this.#readers.colour.pendingChild(abi.ACQUIRE_LATEST_FRAME);
    frame?.call(abi.COPY_COLOUR, rgba.length, rgba, abi.COLOUR_FORMAT_RGBA);
    return frame !== null;
  }

  /** Writes a colour column and row for each depth pixel, or -Infinity where there is none. */
  mapDepthToColour(depth: Uint16Array<ArrayBuffer>, out: Float32Array<ArrayBuffer>): void {
    if (!this.#isCalibrated()) return void out.fill(-Infinity);
    this.#mapper.call(abi.MAPPER.depthFrameToColour, depth.length, depth, out.length / 2, out);
  }

  /** As `mapDepthToColour`, for X, Y, Z triples in camera space. */
  mapCameraToColour(points: Float32Array<ArrayBuffer>, out: Float32Array<ArrayBuffer>): void {
    if (!this.#isCalibrated()) return void out.fill(-Infinity);
    this.#mapper.call(abi.MAPPER.cameraToColour, points.length / 3, points, out.length / 2, out);
  }

  /** Asked each time: calibration arrives some frames after every start of the sensor. */
  #isCalibrated(): boolean {
    const intrinsics = new Float32Array(abi.INTRINSICS_FIELDS);
    return this.#mapper.attempt(abi.MAPPER.depthIntrinsics, intrinsics) >= 0 && intrinsics[0] > 0;
  }

  [Symbol.dispose](): void {
    this.#owned.dispose();
  }
}

function bodiesOf(frame: ComObject): KinectBody[] {
  const addresses = new BigUint64Array(abi.BODY_SLOTS);
  using owned = new DisposableStack();
  const { refreshBodies } = abi.BODY_FRAME;
  const result = frame.attempt(refreshBodies, addresses.length, addresses);
  // A call that fails part of the way has still handed out the bodies before that point.
  const bodies = Array.from(addresses, (address) => owned.use(ComObject.adopt(address)));
  if (result < 0) throw new KinectError(refreshBodies.name, result);
  return bodies.flatMap((body, slot) => body && isTracked(body) ? [copyBody(body, slot)] : []);
}

function isTracked(body: ComObject): boolean {
  return body.get(abi.BODY.isTracked, new Uint8Array(1))[0] !== 0;
}

function copyBody(body: ComObject, slot: number): KinectBody {
  const [id] = body.get(abi.BODY.trackingId, new BigUint64Array(1));
  const floats = new Float32Array(abi.JOINTS_PER_BODY * abi.JOINT_FIELDS);
  const integers = new Int32Array(floats.buffer);
  body.call(abi.BODY.joints, abi.JOINTS_PER_BODY, floats);
  const joints = Array.from({ length: abi.JOINTS_PER_BODY }, (_, joint): Quadruple => {
    const at = joint * abi.JOINT_FIELDS;
    return [floats[at + 1], floats[at + 2], floats[at + 3], integers[at + 4]];
  });
  return { slot, id, joints };
}
