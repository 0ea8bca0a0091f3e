import { NAME, RUNTIME_FLAGS } from "./project.ts";

export interface Launcher {
  readonly file: string;
  readonly text: string;
}

/** A script that starts the package at `home`, a path from the script's own folder. */
export function launcher(os: typeof Deno.build.os, home: string): Launcher {
  const run = `run ${RUNTIME_FLAGS.join(" ")}`;
  if (os === "windows") {
    const folder = `%~dp0${home.replaceAll("/", "\\")}`;
    const lines = [
      "@echo off",
      "setlocal",
      "set DENO_NO_UPDATE_CHECK=1",
      `"${folder}\\runtime\\deno.exe" ${run} "${folder}\\game\\main.js" %*`,
    ];
    return { file: `${NAME}.cmd`, text: `${lines.join("\r\n")}\r\n` };
  }
  const text = `#!/bin/sh
script=$0
if [ -L "$script" ]; then script=$(readlink -f "$script"); fi
case $script in */*) ;; *) script=./$script ;; esac
folder=\${script%/*}/${home}
export DENO_NO_UPDATE_CHECK=1
exec "$folder/runtime/deno" ${run} "$folder/game/main.js" "$@"
`;
  return { file: NAME, text };
}
