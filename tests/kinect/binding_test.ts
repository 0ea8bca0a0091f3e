import assert from "node:assert/strict";
import { resolve } from "node:path";
import { test } from "node:test";
import { kinectLibraryPath, LIBRARY_VARIABLE } from "../../ffi/kinect/locate.ts";
import { KinectRuntime } from "../../ffi/kinect/runtime.ts";
import { bystander, KinectRig, visibleSlots } from "../support/sensor_rig.ts";
import { SimulatedKinect } from "../support/simulated_kinect.ts";

test("a body frame crosses the binding whole, and only once", () => {
  const [pose] = bystander({ tiltDeg: 10 });
  const id = 2n ** 64n - 1n;
  using simulated = new SimulatedKinect({ people: [{ frames: [pose], slot: 5, id }] });
  simulated.setClock(0);
  using runtime = new KinectRuntime(simulated.library);
  using kinect = runtime.open();
  kinect.readBodies();
  simulated.setClock(101);
  assert.deepEqual(kinect.readBodies(), {
    t: 100,
    floor: pose.floor?.map(Math.fround),
    bodies: [{ slot: 5, id, joints: pose.joints.map((joint) => joint.map(Math.fround)) }],
  });
  assert.equal(kinect.readBodies(), null);
  assert.equal(simulated.count("references"), 10, "the sensor, the mapper, 4 sources, 4 readers");
});

test("a failing call is named with its code", () => {
  using simulated = new SimulatedKinect({ faults: [{ kind: "Open" }] });
  using runtime = new KinectRuntime(simulated.library);
  assert.throws(() => runtime.open(), {
    name: "KinectError",
    message: "Open failed with 0x80004004",
  });
});

const FALLIBLE_CALLS = [
  "GetDefaultKinectSensor",
  "Open",
  "get_CoordinateMapper",
  "get_BodyFrameSource",
  "get_DepthFrameSource",
  "get_BodyIndexFrameSource",
  "get_ColorFrameSource",
  "OpenReader",
  "AcquireLatestFrame",
  "get_RelativeTime",
  "get_FloorClipPlane",
  "GetAndRefreshBodyData",
  "get_IsTracked",
  "get_TrackingId",
  "GetJoints",
  "CopyFrameDataToArray",
  "CopyConvertedFrameDataToArray",
  "GetDepthCameraIntrinsics",
  "MapCameraPointsToColorSpace",
  "MapDepthFrameToColorSpace",
];

for (const kind of FALLIBLE_CALLS) {
  test(`while ${kind} fails nothing leaks, and streaming follows`, () => {
    using rig = new KinectRig({ people: [{ frames: bystander() }], faults: [{ kind, to: 200 }] });
    const reading = rig.at(500, 80);
    assert.ok(rig.kinect.count("failedCalls") > 0);
    assert.deepEqual([reading.status, visibleSlots(reading)], ["streaming", [0]]);
    assert.ok(reading.picture.serial > 0);
  });
}

test("the library is the system's on Windows, none elsewhere, or the one that is named", () => {
  const windows = new Map([["SystemRoot", "D:\\Win"]]);
  assert.equal(kinectLibraryPath("windows", windows), "D:\\Win\\System32\\Kinect20.dll");
  assert.equal(kinectLibraryPath("linux", new Map()), null);
  assert.equal(kinectLibraryPath("darwin", new Map([[LIBRARY_VARIABLE, ""]])), null);
  assert.equal(kinectLibraryPath("linux", new Map([[LIBRARY_VARIABLE, "k.so"]])), resolve("k.so"));
});
