import {
  type Cursor,
  type Gesture,
  GESTURES,
  type Held,
  NOTHING_HELD,
} from "../gestures/gesture.ts";
import { JOINT_COUNT, type Side, SIDES } from "../gestures/skeleton.ts";
import type { Channel } from "./channel.ts";
import {
  type BodyReading,
  type Hint,
  HINTS,
  MAX_BODIES,
  MAX_SEATS,
  PICTURE_HEIGHT,
  PICTURE_WIDTH,
  type SeatReading,
  type SensorReading,
} from "./sensor.ts";
import { BODY, bodyOffset, HEADER, SEAT, seatOffset } from "./state_layout.ts";
import { NOTICES, type SensorStatus, STATUSES } from "./status.ts";
import { SlotReader } from "./triple_buffer.ts";

type Mutable<T> = { -readonly [Key in keyof T]: T[Key] };

/** The game's end of one Worker's channel. */
export class Inbox {
  readonly state: SlotReader<Float64Array>;
  readonly picture: SlotReader<Uint8Array>;
  /** The gesture totals already reported, placed as in the state. */
  readonly reported = new Float64Array(seatOffset(MAX_SEATS));

  constructor(channel: Channel) {
    this.state = new SlotReader<Float64Array>(channel.state, Float64Array);
    this.picture = new SlotReader<Uint8Array>(channel.picture, Uint8Array);
  }
}

/** The one object that `Sensor.read` returns, refilled in place. */
export class Reading implements SensorReading {
  status: SensorStatus = "off";
  hint: Hint | null = null;
  frames = 0;
  readonly seats = Array.from({ length: MAX_SEATS }, (_, seat) => new SeatView(seatOffset(seat)));
  readonly bodies = Array.from({ length: MAX_BODIES }, (_, slot) => new BodyView(bodyOffset(slot)));
  readonly picture = {
    width: PICTURE_WIDTH,
    height: PICTURE_HEIGHT,
    pixels: new Uint8Array(PICTURE_WIDTH * PICTURE_HEIGHT * 4),
    serial: 0,
  };

  get notice(): string {
    return NOTICES[this.status];
  }

  /** Takes what the Worker has published since the last call. */
  receive(inbox: Inbox): void {
    for (const seat of this.seats) seat.forgetEvents();
    if (inbox.picture.refresh()) {
      this.picture.pixels.set(inbox.picture.slot);
      this.picture.serial++;
    }
    if (!inbox.state.refresh()) return;
    const state = inbox.state.slot;
    this.status = STATUSES[state[HEADER.status]];
    this.hint = choice(HINTS, state[HEADER.hint]);
    this.frames = state[HEADER.frames];
    for (const seat of this.seats) seat.load(state, inbox.reported);
    for (const body of this.bodies) body.load(state);
  }

  /** Lets go of every move, until the next frame. */
  releaseMoves(): void {
    for (const seat of this.seats) seat.held = NOTHING_HELD;
  }

  /** Shows nobody, for a time when there is no Worker. */
  blank(status: SensorStatus): void {
    this.status = status;
    this.hint = null;
    this.frames = 0;
    for (const seat of this.seats) seat.vacate();
    for (const body of this.bodies) body.visible = false;
  }

  /** A seat that the game no longer offers has nobody to wait for. */
  limitSeats(count: number): void {
    for (let seat = count; seat < MAX_SEATS; seat++) {
      this.seats[seat].vacate();
      this.seats[seat].presence = "empty";
    }
  }
}

class SeatView implements SeatReading {
  presence: SeatReading["presence"] = "empty";
  held = NOTHING_HELD;
  readonly fired = zeroForEachGesture();
  readonly magnitude = zeroForEachGesture();
  readonly #offset: number;
  readonly #held: Mutable<Held> = { ...NOTHING_HELD };
  readonly #cursor: Mutable<Cursor> = { hand: "right", x: 0.5, y: 0.5, push: 0 };
  #anyFired = false;

  constructor(offset: number) {
    this.#offset = offset;
  }

  forgetEvents(): void {
    if (!this.#anyFired) return;
    for (const gesture of GESTURES) this.fired[gesture] = 0;
    this.#anyFired = false;
  }

  vacate(): void {
    this.forgetEvents();
    this.held = NOTHING_HELD;
    if (this.presence === "playing") this.presence = "away";
  }

  load(state: Float64Array, reported: Float64Array): void {
    if (state[this.#offset + SEAT.occupied] === 0) this.vacate();
    else {
      this.presence = "playing";
      this.held = this.#loadHeld(state);
    }
    for (let index = 0; index < GESTURES.length; index++) {
      const total = this.#offset + SEAT.totals + index;
      if (state[total] === reported[total]) continue;
      this.fired[GESTURES[index]] = state[total] - reported[total];
      this.magnitude[GESTURES[index]] = state[this.#offset + SEAT.magnitudes + index];
      reported[total] = state[total];
      this.#anyFired = true;
    }
  }

  #loadHeld(state: Float64Array): Held {
    const at = this.#offset;
    const held = this.#held;
    held.tracked = state[at + SEAT.tracked] === 1;
    held.turn = choice(SIDES, state[at + SEAT.turn]);
    held.leg = choice(SIDES, state[at + SEAT.leg]);
    held.lean = choice(SIDES, state[at + SEAT.lean]);
    held.handInFront = state[at + SEAT.handInFront] === 1;
    held.handRaised = state[at + SEAT.handRaised] === 1;
    held.armsRaised = state[at + SEAT.armsRaised] === 1;
    const hand = choice(SIDES, state[at + SEAT.cursorHand]);
    held.cursor = hand && this.#loadCursor(state, hand);
    return held;
  }

  #loadCursor(state: Float64Array, hand: Side): Cursor {
    const cursor = this.#cursor;
    cursor.hand = hand;
    cursor.x = state[this.#offset + SEAT.cursorX];
    cursor.y = state[this.#offset + SEAT.cursorY];
    cursor.push = state[this.#offset + SEAT.cursorPush];
    return cursor;
  }
}

class BodyView implements BodyReading {
  visible = false;
  seat: number | null = null;
  readonly x = new Float32Array(JOINT_COUNT);
  readonly y = new Float32Array(JOINT_COUNT);
  readonly tracking = new Uint8Array(JOINT_COUNT);
  readonly #offset: number;

  constructor(offset: number) {
    this.#offset = offset;
  }

  load(state: Float64Array): void {
    const at = this.#offset;
    this.visible = state[at + BODY.visible] === 1;
    if (!this.visible) return;
    this.seat = state[at + BODY.seat] < 0 ? null : state[at + BODY.seat];
    for (let joint = 0; joint < JOINT_COUNT; joint++) {
      this.x[joint] = state[at + BODY.x + joint];
      this.y[joint] = state[at + BODY.y + joint];
      this.tracking[joint] = state[at + BODY.tracking + joint];
    }
  }
}

function choice<T>(options: readonly T[], index: number): T | null {
  return index < 0 ? null : options[index];
}

function zeroForEachGesture(): Record<Gesture, number> {
  return Object.fromEntries(GESTURES.map((gesture) => [gesture, 0])) as Record<Gesture, number>;
}
