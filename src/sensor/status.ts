export const STATUSES = [
  "off",
  "starting",
  "unsupported",
  "no_runtime",
  "no_sensor",
  "silent",
  "restart_loop",
  "recovering",
  "streaming",
] as const;

export type SensorStatus = typeof STATUSES[number];

/** What the player is told: the cause, then the remedy. */
export const NOTICES: Readonly<Record<SensorStatus, string>> = {
  off: "",
  starting: "",
  unsupported: "A Kinect needs Windows. Play by keyboard or gamepad, or try --sensor CLIP.",
  no_runtime: "Kinect20.dll did not load. Install the Kinect for Windows Runtime 2.0 or later.",
  no_sensor: "No sensor. Plug the Kinect into its power supply and a USB 3 port.",
  silent: "The Kinect has gone silent and is being reopened. If it stays dark, plug it in again.",
  restart_loop: "The Kinect keeps restarting. In Windows' sound settings, enable its microphone " +
    "and turn its audio enhancements off.",
  recovering: "The sensor reader stopped and is restarting. If this goes on, run `raider doctor`.",
  streaming: "",
};
