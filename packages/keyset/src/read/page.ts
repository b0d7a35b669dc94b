import type { Batch, ReadRequest } from "@mcp-pagination/contract";
import { keyNotUnique } from "../core/refusals.js";
import type { Plan, Subject } from "../plan/plan.js";
import { checkOrder, provablyApart, rankedApart } from "./ties.js";
import { checkPosition, positionAt, valuesOf } from "./values.js";

/**
 * Reads one row more than is wanted, which shows both the end and a tie across the cut. It starts
 * with the cheapest statement, and reads again with a more careful one where that leaves a doubt.
 */
export async function readPage(
  plan: Plan,
  subject: Subject,
  request: ReadRequest,
  overlapping = false,
): Promise<Batch<unknown>> {
  const { dialect, terms, needs } = plan;
  const { after, limit, signal } = request;
  const { session } = subject;
  const split = subject.split?.values;
  const { rendered, ranked } = needs;
  if (after !== undefined) checkPosition(terms, after);

  signal?.throwIfAborted();
  const page = { after, limit: limit + 1, split, rendered, ranked, overlapping };
  const statement = dialect.page(plan, session, page);
  const rows = await session.run(statement, signal);
  const values = valuesOf(terms, rows, rendered ? "rendered" : "items");
  if (!values) {
    needs.rendered = true;
    return readPage(plan, subject, request, overlapping);
  }

  checkOrder(values, rows.length);
  const rankCell = statement.hidden.length - 1;
  if (!(ranked ? rankedApart(rows, rankCell) : provablyApart(values, rows.length))) {
    if (ranked && (overlapping || !split)) throw keyNotUnique(subject.order.key);
    needs.ranked = true;
    // Split values such as "a" and "A" may have brought one row twice.
    return readPage(plan, subject, request, ranked);
  }

  const items = rows.items.slice(0, limit);
  const { length } = items;
  return {
    items,
    next: rows.length > limit ? positionAt(values, limit - 1) : null,
    positionAfter(index) {
      if (Number.isInteger(index) && index >= 0 && index < length) return positionAt(values, index);
      throw new RangeError(`The batch has no item ${index}.`);
    },
  };
}
