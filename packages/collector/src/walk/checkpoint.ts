import type { Pages, Refusal } from "../pages.js";
import { pack, unpack } from "./packing.js";
import { parseStored, type Checkpoint } from "./stored.js";

const PREFIX = "mcpc1.";

export function writeCheckpoint({ name, fingerprint }: Pages, checkpoint: Checkpoint): string {
  return PREFIX + pack({ name, fingerprint, ...checkpoint });
}

export const refuse = (code: string, message: string): Refusal => ({
  ok: false,
  code,
  message,
  retryable: false,
});

export function readCheckpoint(pages: Pages, text: string): Checkpoint | Refusal {
  const invalid = (why: string): Refusal =>
    refuse("invalid_continuation", `${why} Start a new walk.`);
  if (pages.kind === "catalog") return invalid("A catalog cannot be resumed.");
  const spelled = text.trim();
  if (!spelled.startsWith(PREFIX)) {
    const other = /^mcpc\d+\./.test(spelled);
    return invalid(other ? "The checkpoint is of another version." : "That is not a checkpoint.");
  }
  try {
    const { name, fingerprint, ...checkpoint } = parseStored(unpack(spelled.slice(PREFIX.length)));
    if (name !== pages.name) return invalid("The checkpoint is of another tool.");
    if (fingerprint === pages.fingerprint) return checkpoint;
    const message =
      "The checkpoint was made with other arguments, or another profile, key or page size.";
    return refuse("arguments_changed", message);
  } catch {
    return invalid("The checkpoint is damaged.");
  }
}
