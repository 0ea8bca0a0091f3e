import { existsSync } from "node:fs";
import { fetchedLibraryPath } from "../../../ffi/sdl2/library.ts";
import { fetchSdl, WINDOWS_SDL } from "../setup/fetch_sdl.ts";
import { copy, WINDOWS_LIBRARY } from "./bundle.ts";

/** Windows has no package manager to supply SDL2, so a release for it carries its own. */
export async function addWindowsSdl(bundleFolder: string): Promise<void> {
  if (!existsSync(fetchedLibraryPath())) await fetchSdl(WINDOWS_SDL, fetchedLibraryPath());
  copy(WINDOWS_LIBRARY, bundleFolder);
}
