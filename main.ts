import { dispatch } from "./src/cli/dispatch.ts";

Deno.exit(await dispatch(Deno.args));
