import type { Journal } from "../collect/journal.js";

/** A table's items are in memory alone, so a run that went on from a checkpoint would lack them. */
export function withoutCheckpoints(journal: Journal): Journal {
  return {
    ...journal,
    keep: () => undefined,
    close: ({ checkpoint, ...outcome }, delivered) => journal.close(outcome, delivered),
  };
}
