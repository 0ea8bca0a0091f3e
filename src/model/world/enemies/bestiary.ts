import type { EnemyKind } from "../../level/level.ts";
import { anubis } from "./anubis.ts";
import { greatAnubis } from "./great_anubis.ts";
import { greatHorus } from "./great_horus.ts";
import { greatMummy } from "./great_mummy.ts";
import { greatSobek } from "./great_sobek.ts";
import { horus } from "./horus.ts";
import { mummy } from "./mummy.ts";
import { scarab } from "./scarab.ts";
import { sobek } from "./sobek.ts";
import type { Species } from "./species.ts";

export const SPECIES: Readonly<Record<EnemyKind, Species>> = {
  mummy,
  sobek,
  horus,
  anubis,
  scarab,
  great_mummy: greatMummy,
  great_sobek: greatSobek,
  great_horus: greatHorus,
  great_anubis: greatAnubis,
};
