import { join } from "node:path";

/** An empty folder that `using` removes. Its name has a space and an accent, as players' do. */
export function scratchFolder() {
  const path = Deno.makeTempDirSync({ prefix: "raider é " });
  return {
    path,
    file: (...names: string[]) => join(path, ...names),
    list: () => [...Deno.readDirSync(path)].map(({ name }) => name).sort(),
    [Symbol.dispose]: () => Deno.removeSync(path, { recursive: true }),
  };
}
