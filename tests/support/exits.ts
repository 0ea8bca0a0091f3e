/** The buttons that lead out of a screen that Escape alone does not leave. */
export const EXITS = [
  "Save and quit",
  "Stop watching",
  "Leave the match",
  "Discard",
  "End test",
  "Leave chamber",
  "Take the coins",
  "Quit",
];
