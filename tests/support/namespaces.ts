import { runToEnd } from "./child_process.ts";

/** The words that run a command in namespaces of its own, or none where the system forbids that. */
export async function unshare(kind: "--mount" | "--net"): Promise<string[]> {
  const words = ["unshare", "--map-root-user", kind];
  const probe = kind === "--mount" ? ["mount", "-t", "tmpfs", "tmpfs", "/tmp"] : ["true"];
  const run = await runToEnd([...words, ...probe]).catch(() => null);
  return run?.code === 0 ? words : [];
}
