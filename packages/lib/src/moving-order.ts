// Sort by priority, and raise that of an unread row. It jumps behind the walk, and never arrives.

const SET_ONCE =
  /^(?:date|time)?(?:created?|creation|inserted|logged|occurred|received)(?:at|on|date|time|ts)?$/;

/** Any field may be edited, unless its name says that it is set once, as `created_at` does. */
export const mayChange = (field: string): boolean =>
  !SET_ONCE.test(field.replace(/^.*\.|[\W_]/g, "").toLowerCase());

/**
 * For a walk under such an order whose total moved. Deletions excuse a shortfall from the first
 * total and insertions one from the last, but a moved row leaves it short of both.
 */
export function movedRowDoubt(delivered: number, lowestTotal: number): string | undefined {
  return delivered < lowestTotal
    ? `${delivered} items came, but no count was below ${lowestTotal}. An edit may have moved an item among those already read.`
    : undefined;
}
