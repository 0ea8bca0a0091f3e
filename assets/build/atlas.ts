// Builds the atlas, and the type that names its sprites, from assets/art/.
import { fileURLToPath } from "node:url";
import { RENDER_FILES } from "../../src/render/files.ts";
import { encodePng } from "../../src/render/png.ts";
import { composeAtlas } from "./compose.ts";
import { loadSheets } from "./sheets.ts";

export const ART_FOLDER = fileURLToPath(new URL("../art", import.meta.url));
export const NAMES_FILE = new URL("../../src/view/sprite_names.ts", import.meta.url);

export function spriteNamesSource(names: readonly string[]): string {
  const union = names.map((name) => `\n  | ${JSON.stringify(name)}`).join("") || " never";
  return `// Written by \`deno task atlas\` from assets/art/.\nexport type SpriteName =${union};\n`;
}

/** A reader sees the old file or the new one, never half of either. */
async function replaceFile(file: URL, content: Uint8Array): Promise<void> {
  const temporary = new URL(`${file}.${Deno.pid}.tmp`);
  await Deno.writeFile(temporary, content);
  await Deno.rename(temporary, file);
}

async function build(): Promise<void> {
  const sheets = await loadSheets(ART_FOLDER);
  const { image, index } = composeAtlas(sheets);
  const png = encodePng(image);
  const text = new TextEncoder();
  await replaceFile(RENDER_FILES.atlasImage, png);
  await replaceFile(RENDER_FILES.atlasIndex, text.encode(`${JSON.stringify(index)}\n`));
  await replaceFile(NAMES_FILE, text.encode(spriteNamesSource(sheets.map(({ name }) => name))));
  console.log(`Packed ${sheets.length} sprites into ${image.width}x${image.height}.`);
}

if (import.meta.main) {
  await build().catch((error: Error) => {
    console.error(error.message);
    Deno.exit(1);
  });
}
