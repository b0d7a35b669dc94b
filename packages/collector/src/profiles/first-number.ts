// Whether a tool's pages count from 0 or from 1.
import { byPageZero, canonicalJson, FEW_ITEMS, type PageGlimpse } from "@mcp-pagination/lib";
import type { PageRead, Refusal } from "../pages.js";
import { identities, isUnrelated, type Probe, type Probed } from "./probes.js";

/** Undefined where there is no telling. */
type First = 0 | 1 | undefined;

export const UNKNOWN_FIRST = {
  doubt: "offset_paging",
  advice: "Pages may count from 0 or 1: set `step.first` in a profile.",
} as const;

const same = (a: unknown[], b: unknown[]): boolean => canonicalJson(a) === canonicalJson(b);
const idsOf = (page: Probed): unknown[] => (page.ok ? identities(page) : []);

/** A window that was filtered empty looks like any other such. */
const isHollow = ({ items, more }: PageRead): boolean => items.length === 0 && more === true;

const isTwin = (page: PageRead, other: PageRead): boolean =>
  same(identities(page), identities(other)) && page.more === other.more && !isHollow(page);

/** Whether `one` may be the opening page again. With no page number, some tools send all the items. */
function resembles(opening: PageRead, one: Probed): boolean {
  const [head, atOne] = [identities(opening), idsOf(one)];
  if (!same(head, atOne) && !head.some((each) => atOne.includes(each))) return false;
  return !one.ok || one.more === opening.more || opening.more === false;
}

const glimpse = (page: Probed): PageGlimpse => ({
  ids: idsOf(page),
  more: page.ok ? page.more : undefined,
});

/** `start` was asked for with no page number, or with `sent`. `stated` is what the definition says. */
export async function firstNumber(
  probe: Probe,
  start: PageRead,
  sent: number | undefined,
  stated: number | undefined,
): Promise<First | Refusal> {
  const { size, items } = start;
  const one = sent === 1 ? start : await probe(1, size);
  if (!one.ok && one.retryable) return one;

  let opening = start;
  if (sent === undefined && stated !== 0 && one.ok && isTwin(start, one)) {
    const unchanged = items.length > FEW_ITEMS && same(items, one.items);
    if (unchanged || stated === 1 || start.more === false || items.length === 0) return 1;
    // Had the items moved on to page 1, they would now be gone from the opening.
    const again = await probe(undefined, size, true);
    if (!again.ok) return again;
    if (isTwin(again, one)) return 1;
    opening = again;
  }

  const zero = sent === 0 ? start : await probe(0, size);
  if (!zero.ok && isUnrelated(zero)) return zero;
  const first = byPageZero(glimpse(zero), glimpse(one));
  if (first !== 1) return first;
  if (sent === undefined) return resembles(opening, one) ? 1 : undefined;
  if (idsOf(zero).length === 0) return sent === 0 && isHollow(start) ? undefined : 1;
  // With no opening to compare, make sure that the list did not shift between the two answers.
  const again = await probe(sent, size, true);
  if (!again.ok) return again;
  return resembles(again, start) ? 1 : undefined;
}
