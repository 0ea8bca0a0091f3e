export interface Finding {
  /** A warning leaves the game playable; a failure does not. */
  readonly status: "ok" | "warning" | "failure";
  readonly detail: string;
  readonly remedy?: string;
}

export interface Check {
  readonly name: string;
  /** Throwing counts as a failure. */
  run(dataDir: string | undefined): Finding | Promise<Finding>;
}
