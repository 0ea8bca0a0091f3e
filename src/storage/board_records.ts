import * as z from "zod";
import type { DropRecord } from "../model/scarab_drop/records.ts";
import { MODES } from "../model/scarab_drop/state.ts";
import type { DocumentSpec } from "./document_file.ts";

const record = z.object({
  board: z.string(),
  mode: z.enum(MODES),
  points: z.int().nonnegative(),
  won: z.boolean(),
});

export const DROP_RECORDS_DOCUMENT: DocumentSpec<DropRecord[]> = {
  file: "scarab_drop.json",
  version: 1,
  schema: z.array(record),
  default: [],
  maxBytes: 64 * 1024,
};
