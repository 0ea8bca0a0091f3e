import { dispatch } from "./src/cli/dispatch.ts";
import { IS_RELEASE } from "./src/cli/installation.ts";

// A double click gives no arguments.
Deno.exit(await dispatch(IS_RELEASE && Deno.args.length === 0 ? ["play"] : Deno.args));
