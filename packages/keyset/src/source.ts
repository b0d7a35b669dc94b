import { invalidOptions } from "./error.js";
import { freeze, lookUp } from "./frozen.js";
import { checkPosition } from "./position.js";
import type { Keyset, Reader } from "./reader.js";
import { rowsMayMove, withTotal } from "./total.js";

/** A limit is written into the statement, so it must be a number and nothing else. */
function checkLimit(limit: number): void {
  if (!Number.isSafeInteger(limit) || limit < 1)
    throw invalidOptions("limit must be a whole number above 0.");
}

export function sourceOf<Row>(reader: Reader<Row>, total: boolean | undefined): Keyset<Row> {
  const moves = rowsMayMove(reader);
  return {
    fingerprint: reader.fingerprint,
    consistency: "live",

    async read(given) {
      const request = { ...given, after: given.after ?? undefined };
      checkLimit(request.limit);
      if (request.after) checkPosition(reader.order, request.after);
      // Unasked, only a walk that keeps its first count is counted, and not each page of it.
      const counts = total ?? (moves && (!request.after || request.counted !== undefined));
      return counts ? withTotal(reader, request) : reader.page(request);
    },

    async readAll(request) {
      checkLimit(request.limit);
      return freeze(reader, request);
    },

    lookup: (request) => lookUp(reader, request),
  };
}
