import { createHash, randomUUID } from "node:crypto";
import {
  accessSync,
  constants,
  existsSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { z } from "zod";
import type { Options } from "./options.js";
import { Ticket } from "./ticket.js";

/** An unfinished report. The checkpoint alone would give only the tail, so the tickets stay too. */
const SavedWalk = z.object({
  version: z.literal(1),
  server: z.string(),
  checkpoint: z.string(),
  pages: z.number(),
  tickets: z.array(Ticket),
});

export type SavedWalk = z.infer<typeof SavedWalk>;

/** Whose tickets these are. A file counts by its contents: today's export has yesterday's name. */
export function serverOf(options: Options): string {
  const { url, csv, dateOrder, csvTimeZone, column, dateLanguage, csvStatus = [] } = options;
  if (csv === undefined) return url ? url.origin + url.pathname : "local";
  // Only where they are given, so that a report saved without them still opens.
  const mapped = (column ?? dateLanguage) ? [column, dateLanguage] : [];
  const reading = JSON.stringify([dateOrder, csvTimeZone, ...mapped, ...csvStatus]);
  return createHash("sha256").update(reading).update(readFileSync(csv)).digest("hex");
}

export function loadWalk(path: string): SavedWalk | undefined {
  // Now, and not after a walk that could then not be saved.
  accessSync(dirname(path), constants.W_OK);
  if (!existsSync(path)) return undefined;
  try {
    return SavedWalk.parse(JSON.parse(readFileSync(path, "utf8")));
  } catch (cause) {
    throw new Error(`${path} is not a saved report. Give --resume another file.`, { cause });
  }
}

/** Private, because it holds a token and tickets, and whole, so that a crash keeps the old one. */
export function saveWalk(path: string, walk: SavedWalk): void {
  const draft = `${path}.${randomUUID()}`;
  writeFileSync(draft, JSON.stringify(walk), { mode: 0o600 });
  renameSync(draft, path);
}
