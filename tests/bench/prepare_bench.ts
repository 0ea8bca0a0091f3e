// CPU time to prepare 100,000 moving sprites, against PixiJS. It runs under a configuration of its
// own, which keeps PixiJS out of the game's dependencies.
const { code } = await new Deno.Command(Deno.execPath(), {
  args: ["run", "--allow-read", "--allow-env", "--config", "deno.json", "measure.ts"],
  cwd: new URL("prepare/", import.meta.url),
}).spawn().status;
Deno.exit(code);
