import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { Need } from "../../platform/remedies.ts";
import { PlatformError, requireAdapter, requireSdl } from "../../platform/requirements.ts";

export type Purpose = "play" | "test";

const VULKAN_DRIVER_FOLDER = "/usr/share/vulkan/icd.d";
/** The tests that use these run on Linux only. */
const TEST_PROGRAMS: readonly Need[] = ["Xvfb", "xdotool", "openbox", "g++", "tiled"];

export async function missingNeeds(purpose: Purpose): Promise<Need[]> {
  const missing: Need[] = [];
  if (!await isMet(requireSdl)) missing.push("sdl2");
  if (Deno.build.os !== "linux") return missing;

  // Asking for an adapter starts the driver, which would slow every launch.
  const trusted = purpose === "play" && hasVulkanDriver();
  if (!trusted && !await isMet(requireAdapter)) missing.push("gpu");
  if (purpose === "test") missing.push(...TEST_PROGRAMS.filter((name) => !isOnPath(name)));
  return missing;
}

async function isMet(requirement: () => unknown): Promise<boolean> {
  try {
    await requirement();
    return true;
  } catch (error) {
    if (error instanceof PlatformError) return false;
    throw error;
  }
}

function hasVulkanDriver(): boolean {
  return existsSync(VULKAN_DRIVER_FOLDER) && readdirSync(VULKAN_DRIVER_FOLDER).length > 0;
}

function isOnPath(program: string): boolean {
  const folders = Deno.env.get("PATH")?.split(delimiter) ?? [];
  return folders.some((folder) => existsSync(join(folder, program)));
}
