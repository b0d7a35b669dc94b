import { randomUUID } from "node:crypto";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { z } from "zod";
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

export function loadWalk(path: string): SavedWalk | undefined {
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
