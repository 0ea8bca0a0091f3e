const CLEAR_LINE = "\r\x1b[K";

/** Replaces the line of progress on a terminal; an empty one clears it. A pipe gets nothing. */
export function showProgress(text: string): void {
  if (Deno.stderr.isTerminal()) Deno.stderr.writeSync(new TextEncoder().encode(CLEAR_LINE + text));
}
