import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const CACHE = fileURLToPath(new URL("../../dist/native", import.meta.url));

/** Compiles a C or C++ file into a shared library, once for each state of its folder's sources. */
export function nativeLibrary(source: URL, flags: readonly string[]): string {
  const path = fileURLToPath(source);
  const folder = dirname(path);
  const hash = createHash("sha256").update(flags.join(" ")).update(Deno.readFileSync(path));
  const headers = [...Deno.readDirSync(folder)].map(({ name }) => name).filter((name) =>
    name.endsWith(".h")
  );
  for (const name of headers.sort()) hash.update(Deno.readFileSync(join(folder, name)));
  const library = join(CACHE, `${hash.digest("hex").slice(0, 16)}.so`);
  if (existsSync(library)) return library;

  Deno.mkdirSync(CACHE, { recursive: true });
  // Test files run side by side, and none may load a half-written library.
  const partial = `${library}.${crypto.randomUUID()}`;
  const compiler = path.endsWith(".c") ? "cc" : "c++";
  const args = [...flags, "-shared", "-fPIC", "-o", partial, path];
  const { success, stderr } = new Deno.Command(compiler, { args }).outputSync();
  if (!success) throw new Error(`${compiler} failed:\n${new TextDecoder().decode(stderr)}`);
  Deno.renameSync(partial, library);
  return library;
}
